// Apart from words.ts, which is loaded only with the Lab tab.
import { dictionary } from "../i18n/language.js";

export const t = dictionary({
  en: {
    choose: "Choose a lab",
    openRun: "Open a run",
    topics: {
      start: "Start here",
      handout: "Guided labs",
      course: "The unit on event queues, in order",
      exercise: "Exercises that mark themselves",
      parts: "Parts and their timing",
      bug: "Find the bug",
    },
    runs: "Your scenarios and saved runs",
    upload: "Open a file from this device…",
    yourCopy: "edited",
  },
  es: {
    choose: "Elige una práctica",
    openRun: "Abrir una ejecución",
    topics: {
      start: "Empieza aquí",
      handout: "Prácticas guiadas",
      course: "La unidad de colas de eventos, en orden",
      exercise: "Ejercicios que se corrigen solos",
      parts: "Componentes y sus tiempos",
      bug: "Encuentra el error",
    },
    runs: "Tus escenarios y ejecuciones guardadas",
    upload: "Abrir un archivo de este equipo…",
    yourCopy: "editada",
  },
});
