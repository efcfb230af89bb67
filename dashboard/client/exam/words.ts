import { dictionary } from "../i18n/language.js";

export const t = dictionary({
  en: {
    exam: "Exam",
    savedAsTyped: "Your answers are saved as you type. You can change them until the exam closes.",
    saved: "Saved",
    saving: "Saving…",
    notSaved: "Not saved yet",
    offline:
      "The class is out of reach. You can go on: this browser keeps your answers, and sends them when it reconnects.",
    notStored:
      "The class could not store your last answer. Tell your teacher. This page keeps trying.",
    closed: "The exam is closed. The answers below have been handed in.",
    tooLate: (rows: string) =>
      `Your last changes to these rows did not reach the class in time: ${rows}. Tell your teacher, and keep this page open.`,
    watching: "This is the student's sheet as they write it. Only they can change it.",
    answered: (count: number, rows: number) => `${count} of ${rows} rows`,
    summary: (present: number, finished: number) =>
      `Here: ${present} · With every row written: ${finished}`,
    status: {
      open: "The exam is open",
      closed: "The exam is closed",
      marked: "The exam is closed",
    },
    aboutStatus: {
      open: "This wall shows how much is written, and not whether it is right.",
      closed: "The marks could not be written.",
      marked: "The marks are also in grades/, in the class folder.",
    },
    close: "Close and mark",
    aboutClosing: "Nobody can answer after this. The feedback pages will be in English.",
    awayAtClosing: (names: string) =>
      `Not connected now: ${names}. What they wrote without a connection has not arrived.`,
    reallyClose: "Yes, close it",
    markAgain: "Write the marks",
    reopen: "Open it again",
    aboutReopening:
      "Every student can change their answers again. Do it only if nobody has seen a feedback page.",
    reallyReopen: "Yes, open it",
    download: "Download the marks",
  },
  es: {
    exam: "Examen",
    savedAsTyped:
      "Tus respuestas se guardan según escribes. Puedes cambiarlas hasta que se cierre el examen.",
    saved: "Guardado",
    saving: "Guardando…",
    notSaved: "Aún sin guardar",
    offline:
      "No hay conexión con la clase. Puedes seguir: este navegador conserva tus respuestas y las envía al reconectar.",
    notStored:
      "La clase no ha podido guardar tu última respuesta. Avisa a tu docente. Esta página lo sigue intentando.",
    closed: "El examen está cerrado. Se han entregado las respuestas que ves aquí.",
    tooLate: (rows) =>
      `Tus últimos cambios en estas filas no llegaron a tiempo: ${rows}. Avisa a tu docente y no cierres esta página.`,
    watching: "Esta es la hoja del estudiante, según la escribe. Nadie más puede cambiarla.",
    answered: (count, rows) => `${count} de ${rows} filas`,
    summary: (present, finished) =>
      `Presentes: ${present} · Con todas las filas escritas: ${finished}`,
    status: {
      open: "El examen está abierto",
      closed: "El examen está cerrado",
      marked: "El examen está cerrado",
    },
    aboutStatus: {
      open: "Aquí se ve cuánto hay escrito, no si está bien.",
      closed: "No se han podido escribir las notas.",
      marked: "Las notas están también en grades/, en la carpeta de la clase.",
    },
    close: "Cerrar y corregir",
    aboutClosing: "Después nadie podrá responder. Las correcciones estarán en español.",
    awayAtClosing: (names) =>
      `Sin conexión ahora: ${names}. Lo que hayan escrito sin conexión no ha llegado.`,
    reallyClose: "Sí, cerrarlo",
    markAgain: "Escribir las notas",
    reopen: "Volver a abrirlo",
    aboutReopening:
      "Todos podrán cambiar sus respuestas otra vez. Hazlo solo si nadie ha visto una corrección.",
    reallyReopen: "Sí, abrirlo",
    download: "Descargar las notas",
  },
});
