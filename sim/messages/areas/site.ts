// What `irqlab site` says, and the errors of the compiler in a site.
import type { Templates } from "../template.js";

export const site = {
  written: {
    en: "Wrote the site to {{folder}}. Labs: {{labs}}. Size: {{megabytes}} MB.",
    es: "Sitio escrito en {{folder}}. Prácticas: {{labs}}. Tamaño: {{megabytes}} MB.",
  },
  upload: {
    en: "Upload that folder to any host with HTTPS. To link to one lab, add this to its address:",
    es: "Sube esa carpeta a cualquier servidor con HTTPS. Para enlazar una práctica, añade esto a su dirección:",
  },
  tryHere: {
    en: "To try it on this computer, run this and open http://localhost:8000/",
    es: "Para probarlo en este equipo, ejecuta esto y abre http://localhost:8000/",
  },
  keptBack: {
    en: "{{name}}: Students do not get {{files}}. In a lab with a teacher/ folder, they get every source and scenario outside it.",
    es: "{{name}}: Los estudiantes no reciben {{files}}. En una práctica con carpeta teacher/, reciben todas las fuentes y escenarios que estén fuera de ella.",
  },
  exercise: {
    en: "{{name}}: Students can play this exercise and see its answers. For an exam, keep it out of the site and use irqlab class --exam.",
    es: "{{name}}: Los estudiantes pueden ejecutar este ejercicio y ver sus respuestas. Para un examen, déjalo fuera del sitio y usa irqlab class --exam.",
  },
  sameName: {
    en: 'Two labs would have the name "{{name}}": {{a}} and {{b}}.',
    es: "Dos prácticas tendrían el nombre «{{name}}»: {{a}} y {{b}}.",
  },
  sameNameRemedy: {
    en: "Rename one of them. A student's work is stored under the lab's name.",
    es: "Cambia el nombre de una. El trabajo de cada estudiante se guarda con el nombre de la práctica.",
  },
  isFix: {
    en: "This is a bug lab's fix, which a site leaves out.",
    es: "Esta es la corrección de una práctica de errores, y un sitio no la incluye.",
  },
  isFixRemedy: { en: "Name the lab itself.", es: "Indica la práctica misma." },
  inTeacherFolder: {
    en: "This lies in a lab's teacher/ folder, which a site leaves out.",
    es: "Esto está en la carpeta teacher/ de una práctica, y un sitio no la incluye.",
  },
  inTeacherFolderRemedy: {
    en: "Name the lab itself. If you mean to publish this, copy it out of teacher/ first.",
    es: "Indica la práctica misma. Si quieres publicar esto, cópialo antes fuera de teacher/.",
  },
  hasAnswer: {
    en: "This copy was made with irqlab new --answer, so it holds an answer, and a site is public.",
    es: "Esta copia se hizo con irqlab new --answer, así que contiene una respuesta, y un sitio es público.",
  },
  hasAnswerRemedy: {
    en: "Leave it out. If you mean to publish it, delete its file {{mark}} first.",
    es: "Déjala fuera. Si quieres publicarla, borra antes su archivo {{mark}}.",
  },
  notFolder: {
    en: "--out {{out}}: That is not a folder.",
    es: "--out {{out}}: Eso no es una carpeta.",
  },
  notFolderRemedy: {
    en: "Name a folder. It is made if it is not there.",
    es: "Indica una carpeta. Si no existe, se crea.",
  },
  holdsLab: {
    en: "--out {{out}}: That folder holds the lab {{lab}}, so uploading it would publish all of the lab's files, answers included.",
    es: "--out {{out}}: Esa carpeta contiene la práctica {{lab}}, así que al subirla se publicarían todos sus archivos, incluidas las respuestas.",
  },
  ownFolder: {
    en: "Give the site a folder of its own, as in --out site.",
    es: "Dale al sitio una carpeta propia, como en --out sitio.",
  },
  notOurs: {
    en: "irqlab site did not write this file, or it has been changed since, so it is not replaced.",
    es: "irqlab site no escribió este archivo, o ha cambiado desde entonces, así que no se reemplaza.",
  },
  notOursRemedy: {
    en: "Nothing was written. Choose another folder, or move that file away first.",
    es: "No se escribió nada. Elige otra carpeta, o quita antes ese archivo.",
  },
  tooLarge: {
    en: "This file of the site would be larger than {{megabytes}} MB.",
    es: "Este archivo del sitio ocuparía más de {{megabytes}} MB.",
  },
  tooLargeRemedy: {
    en: "Share the labs among several sites.",
    es: "Reparte las prácticas entre varios sitios.",
  },
  noCompiler: {
    en: "The compiler could not be downloaded, and this browser has not stored it yet.",
    es: "No se pudo descargar el compilador, y este navegador aún no lo tiene guardado.",
  },
  noCompilerRemedy: {
    en: "Connect to the network and run again. If this message stays, download your work and reload the page.",
    es: "Conéctate a la red y vuelve a ejecutar. Si este mensaje sigue, descarga tu trabajo y recarga la página.",
  },
  tooIntricate: {
    en: "The firmware is too intricate to compile in {{seconds}} seconds.",
    es: "El firmware es demasiado intrincado para compilarlo en {{seconds}} segundos.",
  },
  tooIntricateRemedy: {
    en: "Break up its most deeply nested code.",
    es: "Divide su código más anidado.",
  },
  noAttachment: {
    en: "{{name}} could not be downloaded.",
    es: "No se ha podido descargar {{name}}.",
  },
  noAttachmentRemedy: {
    en: "Check your connection, and try again.",
    es: "Comprueba tu conexión, y vuelve a intentarlo.",
  },
} as const satisfies Templates;
