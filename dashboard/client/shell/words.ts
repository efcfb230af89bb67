import { dictionary } from "../language.js";

export const t = dictionary({
  en: {
    views: "Views",
    code: "Code",
    lab: "Lab",
    language: "Language",
    toDark: "Use the dark theme",
    toLight: "Use the light theme",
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
    lastGoodRun: "The last version that worked is still running.",
    more: (count: number) => `and ${count} more`,
    dismiss: "Dismiss",
  },
  es: {
    views: "Vistas",
    code: "Código",
    lab: "Práctica",
    language: "Idioma",
    toDark: "Usar el tema oscuro",
    toLight: "Usar el tema claro",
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
    lastGoodRun: "Sigue en marcha la última versión que funcionó.",
    more: (count) => `y ${count} más`,
    dismiss: "Cerrar",
  },
});
