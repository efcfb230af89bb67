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
    lastGoodRun: "Sigue en marcha la última versión que funcionó.",
    more: (count) => `y ${count} más`,
    dismiss: "Cerrar",
  },
});
