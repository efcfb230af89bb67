// A student's work on a site: zips, earlier versions and shared links.
import type { Templates } from "../template.js";

export const work = {
  onlyOnSite: {
    en: 'Only a site that "irqlab site" has written takes this message.',
    es: "Este mensaje solo lo acepta un sitio creado con «irqlab site».",
  },
  gone: {
    en: "That work is no longer in this browser. It may have been deleted in another tab.",
    es: "Ese trabajo ya no está en este navegador. Puede que se haya eliminado en otra pestaña.",
  },
  inUse: {
    en: "That is a lab's present work, which cannot be deleted.",
    es: "Ese es el trabajo actual de una práctica, y no se puede eliminar.",
  },
  inUseRemedy: {
    en: "Start the lab again, and then delete the earlier version.",
    es: "Empieza la práctica de nuevo y después elimina la versión anterior.",
  },
  noLab: {
    en: 'This version of the site has no lab "{{lab}}".',
    es: "Esta versión del sitio no tiene la práctica «{{lab}}».",
  },
  noLabRemedy: {
    en: "Reload the page while you are online. If it is still missing, your teacher has renamed or removed it.",
    es: "Recarga la página con conexión. Si sigue sin estar, tu docente le ha cambiado el nombre o la ha quitado.",
  },

  noWorkInZip: {
    en: "This zip has no firmware, scenario or answers in it.",
    es: "Este zip no contiene firmware, escenarios ni respuestas.",
  },
  noWorkInZipRemedy: {
    en: 'Choose a zip that "Download my work" gave.',
    es: "Elige un zip obtenido con «Descargar mi trabajo».",
  },
  zipTooLarge: {
    en: "The work in this zip is over the limit of {{files}} files or {{mb}} MB.",
    es: "El trabajo de este zip supera el límite de {{files}} archivos o {{mb}} MB.",
  },
  zipTooLargeRemedy: {
    en: "Make a zip of the lab's folder alone.",
    es: "Crea un zip solo con la carpeta de la práctica.",
  },

  runTooLarge: {
    en: "This run is too large for a link, which holds at most {{most}} characters.",
    es: "Esta ejecución no cabe en un enlace, que admite como máximo {{most}} caracteres.",
  },
  runTooLargeRemedy: {
    en: 'Restart and make a shorter run. Or save the run, and send the zip from "Download my work".',
    es: "Reinicia y haz una ejecución más corta. O guarda la ejecución y envía el zip de «Descargar mi trabajo».",
  },
  askForZip: {
    en: 'Ask the sender for the zip from "Download my work".',
    es: "Pide a quien lo envió el zip de «Descargar mi trabajo».",
  },
  linkCutShort: {
    en: "The link to this shared run is cut short. Some chat programs cut long links.",
    es: "El enlace de esta ejecución compartida está cortado. Algunos programas de chat cortan los enlaces largos.",
  },
  linkDamaged: {
    en: "The link to this shared run was changed on its way here.",
    es: "El enlace de esta ejecución compartida se ha alterado por el camino.",
  },
  linkAgain: {
    en: "Copy the whole link into the address bar, or ask for it again by email or in a text file.",
    es: "Copia el enlace entero en la barra de direcciones, o pídelo de nuevo por correo o en un archivo de texto.",
  },
  linkNewer: {
    en: "This link was made by a newer version of the site.",
    es: "Este enlace se creó con una versión más reciente del sitio.",
  },
  linkNewerRemedy: {
    en: "Reload the page while you are online, and open the link again.",
    es: "Recarga la página con conexión y abre el enlace otra vez.",
  },
  linkOtherVersion: {
    en: "This link was made with a different version of the site, and its run does not fit this one.",
    es: "Este enlace se creó con otra versión del sitio, y su ejecución no encaja en esta.",
  },
  linkDoesNotLoad: {
    en: "The scenario or the inputs in this link do not load.",
    es: "El escenario o las entradas de este enlace no se pueden cargar.",
  },
  linkForbiddenFile: {
    en: "This link was not opened, because it would change {{name}}, which a shared run may not change.",
    es: "Este enlace no se ha abierto porque cambiaría {{name}}, y una ejecución compartida no puede hacerlo.",
  },
  linkNewRemedy: {
    en: "Ask the sender to reload the page and share the run again.",
    es: "Pide a quien lo envió que recargue la página y comparta la ejecución de nuevo.",
  },
} as const satisfies Templates;
