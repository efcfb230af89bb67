import { formatNumber } from "../i18n/format.js";
import { dictionary } from "../i18n/language.js";

const listed = (files: string[], answers: number, one: string, many: string): string =>
  [...files, ...(answers > 0 ? [`${answers} ${answers === 1 ? one : many}`] : [])].join(", ");

export const t = dictionary({
  en: {
    myWork: "My work",
    keptHere:
      "Your work is saved as you type, but only in this browser. Download it to hand it in, or to go on with it on another device.",
    mayBeCleared:
      "This browser may clear it if space runs short, or in a private window when that closes.",
    savedHere: "Saved in this browser",
    savedNowhere: "Not saved: download your work",
    savedShared: "Part of a shared run, apart from your work",
    yourName: "Your name, for the zip",
    download: "Download my work",
    notRunYet: (names: string) =>
      `You have not run your last edits to ${names}. The zip keeps them, but they are not graded. To hand them in, first press Run in the Code tab.`,
    downloadOf: (title: string) => `Download: ${title}`,
    downloadFirst: "Download it",
    openZip: "Open a zip…",
    zipNotRead: "The zip could not be read. Reload the page while you are online, and try again.",
    startAgain: "Start this lab again…",
    inThisBrowser: "In this browser",
    present: "Present work",
    setAside: {
      startedAgain: "Before starting again",
      replaced: "Before it was replaced",
      shared: "Your edits to a shared run",
      otherTab: "From another tab",
    },
    contents: (files: string[], answers: number) => listed(files, answers, "answer", "answers"),
    notOnSite: "No longer on this site",
    notStored: "Not saved",
    restore: "Restore",
    delete: "Delete",
    cancel: "Cancel",

    startAgainTitle: "Start this lab again?",
    startAgainAbout: (title: string) =>
      `"${title}" goes back to your teacher's files, with no answers.`,
    startAgainYes: "Start again",
    willBeSetAside:
      'The present work on this lab is not lost. It stays under "My work", where it can be restored or deleted.',
    setAsideInMemory:
      'The present work on this lab stays under "My work", but only until this tab closes.',
    deleteTitle: "Delete this version?",
    deleteAbout: "This cannot be undone.",
    deleteYes: "Delete for good",
    restoreTitle: "Restore this version?",
    openTitle: "Open this zip?",
    open: "Open",
    whose: "Whose work",
    intoLab: "Into the lab",

    failures: {
      full: "This browser's storage is full, so your changes are not being saved. You can go on working, but download your work before you close this tab.",
      refused:
        "This browser refuses to store your work. You can go on working, but download your work before you close this tab.",
      newer:
        "A newer version of this site has stored work here, and this one may not save your changes. Download your work, and then reload the page.",
    },
    moreUnstored: "Other unsaved work",
    show: "Show",
    labRemoved: (lab: string) =>
      `This site no longer has the lab "${lab}". Your work on it is kept: you can download it, or move it to another lab.`,
    twoVersions: "Another tab saved a lab while this one could not. Both versions are kept.",
    outdated: (name: string) =>
      `Your teacher has updated ${name}, which you had changed. If you take the update, your version stays under "My work".`,
    keepMine: "Keep mine",
    takeNew: "Take the update",

    share: "Share",
    shareTitle: "Share this run",
    shareAbout:
      "This link holds your code, wiring and inputs, and replays the run up to this moment. Anyone who has it can read your code. Your written answers are not in it.",
    link: "Link to this run",
    copy: "Copy",
    copied: "The link is copied.",
    notCopied: "The browser did not allow that. Select the link and copy it yourself.",
    longLink: (length: number) =>
      `It has ${formatNumber(length)} characters. If a chat program cuts it, send it by email.`,
    sharesNoRun: "Your files do not load now, so the link has the files but not the run.",
    sharesNoDraft: "Edits that you have not run yet are not in the link.",
    sharedRun: "This is somebody's shared run.",
    sharedRunAbout:
      'Your own files are untouched. Your edits to these are kept apart, under "My work".',
    chooseFirst:
      "The files on the screen belong to a shared run, and are not in your work. To download, first choose which files you want to hand in.",
    otherVersion:
      "It was made with a different version of this site, so it may not replay the same.",
    backToMine: "Back to my work",
    keepShared: "Keep as mine",
    keepSharedAbout: 'These files become yours. Your present version stays under "My work".',
  },
  es: {
    myWork: "Mi trabajo",
    keptHere:
      "Tu trabajo se guarda mientras escribes, pero solo en este navegador. Descárgalo para entregarlo o para seguir en otro dispositivo.",
    mayBeCleared:
      "El navegador puede borrarlo si le falta espacio o, en una ventana privada, al cerrarla.",
    savedHere: "Guardado en este navegador",
    savedNowhere: "Sin guardar: descarga tu trabajo",
    savedShared: "Parte de una ejecución compartida, aparte de tu trabajo",
    yourName: "Tu nombre, para el zip",
    download: "Descargar mi trabajo",
    notRunYet: (names) =>
      `No has ejecutado tus últimos cambios en ${names}. El zip los conserva, pero no se califican. Para entregarlos, pulsa antes Ejecutar en la pestaña Código.`,
    downloadOf: (title) => `Descargar: ${title}`,
    downloadFirst: "Descargarlo",
    openZip: "Abrir un zip…",
    zipNotRead: "No se pudo leer el zip. Recarga la página con conexión e inténtalo de nuevo.",
    startAgain: "Empezar la práctica de nuevo…",
    inThisBrowser: "En este navegador",
    present: "Trabajo actual",
    setAside: {
      startedAgain: "Antes de empezar de nuevo",
      replaced: "Antes de ser sustituido",
      shared: "Tus cambios en una ejecución compartida",
      otherTab: "De otra pestaña",
    },
    contents: (files, answers) => listed(files, answers, "respuesta", "respuestas"),
    notOnSite: "Ya no está en este sitio",
    notStored: "Sin guardar",
    restore: "Restaurar",
    delete: "Eliminar",
    cancel: "Cancelar",

    startAgainTitle: "¿Empezar la práctica de nuevo?",
    startAgainAbout: (title) => `«${title}» vuelve a los archivos de tu docente, sin respuestas.`,
    startAgainYes: "Empezar de nuevo",
    willBeSetAside:
      "El trabajo actual de esta práctica no se pierde. Queda en «Mi trabajo», donde se puede restaurar o eliminar.",
    setAsideInMemory:
      "El trabajo actual de esta práctica queda en «Mi trabajo», pero solo hasta que cierres esta pestaña.",
    deleteTitle: "¿Eliminar esta versión?",
    deleteAbout: "No se puede deshacer.",
    deleteYes: "Eliminar para siempre",
    restoreTitle: "¿Restaurar esta versión?",
    openTitle: "¿Abrir este zip?",
    open: "Abrir",
    whose: "Trabajo de",
    intoLab: "En la práctica",

    failures: {
      full: "El almacenamiento del navegador está lleno y tus cambios no se están guardando. Puedes seguir trabajando, pero descarga tu trabajo antes de cerrar esta pestaña.",
      refused:
        "Este navegador no permite guardar tu trabajo. Puedes seguir trabajando, pero descárgalo antes de cerrar esta pestaña.",
      newer:
        "Una versión más reciente de este sitio ha guardado trabajo aquí, y puede que esta no guarde tus cambios. Descarga tu trabajo y recarga la página.",
    },
    moreUnstored: "Otro trabajo sin guardar",
    show: "Mostrar",
    labRemoved: (lab) =>
      `Este sitio ya no tiene la práctica «${lab}». Tu trabajo se conserva: puedes descargarlo o pasarlo a otra práctica.`,
    twoVersions:
      "Otra pestaña guardó una práctica mientras esta no podía hacerlo. Se conservan las dos versiones.",
    outdated: (name) =>
      `Tu docente ha actualizado ${name}, que tú habías cambiado. Si aceptas la actualización, tu versión queda en «Mi trabajo».`,
    keepMine: "Conservar lo mío",
    takeNew: "Aceptar la actualización",

    share: "Compartir",
    shareTitle: "Compartir esta ejecución",
    shareAbout:
      "Este enlace lleva tu código, tu cableado y tus entradas, y reproduce la ejecución hasta este momento. Quien lo tenga podrá leer tu código. No incluye tus respuestas escritas.",
    link: "Enlace a esta ejecución",
    copy: "Copiar",
    copied: "Enlace copiado.",
    notCopied: "El navegador no lo ha permitido. Selecciona el enlace y cópialo tú.",
    longLink: (length) =>
      `Tiene ${formatNumber(length)} caracteres. Si un programa de chat lo corta, envíalo por correo.`,
    sharesNoRun:
      "Tus archivos no cargan ahora, así que el enlace lleva los archivos pero no la ejecución.",
    sharesNoDraft: "Los cambios que aún no has ejecutado no van en el enlace.",
    sharedRun: "Esta es una ejecución que alguien ha compartido.",
    sharedRunAbout:
      "Tus archivos siguen intactos. Lo que cambies en estos se guarda aparte, en «Mi trabajo».",
    chooseFirst:
      "Los archivos que ves son de una ejecución compartida, y no forman parte de tu trabajo. Para descargar, elige antes qué archivos quieres entregar.",
    otherVersion: "Se creó con otra versión de este sitio, así que puede no reproducirse igual.",
    backToMine: "Volver a mi trabajo",
    keepShared: "Quedármela",
    keepSharedAbout: "Estos archivos pasan a ser tuyos. Tu versión actual queda en «Mi trabajo».",
  },
});
