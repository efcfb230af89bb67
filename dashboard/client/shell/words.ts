import { dictionary } from "../i18n/language.js";

export const t = dictionary({
  en: {
    views: "Views",
    live: "Live",
    flow: "Flow",
    timeline: "Timeline",
    queue: "Queue",
    resets: "Resets",
    findings: "Findings",
    serial: "Serial",
    compare: "Compare",
    code: "Code",
    lab: "Lab",
    widen: "Hide the board",
    narrow: "Show the board",
    lost: "The simulator is out of reach. Reconnecting… Your edits are kept.",
    dismissed: {
      removed:
        "Your teacher has removed this bench from the class. Edits are no longer saved: copy any that you need from the Code tab.",
      unknown:
        "The class at this address does not know this bench, so edits stay in this browser only. Ask your teacher.",
      crowded: "This bench is open in too many tabs. Close one, and this one will connect.",
      flood: "This bench has sent too many messages. It will reconnect in a few seconds.",
    },
    more: (count: number) => `and ${count} more`,
  },
  es: {
    views: "Vistas",
    live: "En vivo",
    flow: "Flujo",
    timeline: "Cronograma",
    queue: "Cola",
    resets: "Reinicios",
    findings: "Hallazgos",
    serial: "Serie",
    compare: "Comparar",
    code: "Código",
    lab: "Práctica",
    widen: "Ocultar la placa",
    narrow: "Mostrar la placa",
    lost: "No hay conexión con el simulador. Reconectando… Tus cambios se conservan.",
    dismissed: {
      removed:
        "Tu docente ha quitado este puesto de la clase. Los cambios ya no se guardan: copia los que necesites de la pestaña Código.",
      unknown:
        "La clase de esta dirección no conoce este puesto, así que los cambios solo quedan en este navegador. Pregunta a tu docente.",
      crowded: "Este puesto está abierto en demasiadas pestañas. Cierra una y esta se conectará.",
      flood: "Este puesto ha enviado demasiados mensajes. Se reconectará en unos segundos.",
    },
    more: (count) => `y ${count} más`,
  },
});
