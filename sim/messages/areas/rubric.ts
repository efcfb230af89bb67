// Mistakes in a rubric.
import type { Templates } from "../template.js";

export const rubric = {
  aRubric: { en: "a rubric", es: "una rúbrica" },
  scenarios: {
    en: "a list of what to run and check.",
    es: "una lista de lo que hay que ejecutar y comprobar.",
  },
  noScenario: { en: '"scenario" is missing.', es: 'Falta "scenario".' },
  noScenarioRemedy: {
    en: "Add a scenario's file or a lab's name, here or at the top. Or put this file in a lab's teacher/.",
    es: "Añade el archivo de un escenario o el nombre de una práctica, aquí o al principio. O pon este archivo en la carpeta teacher/ de una práctica.",
  },
  isScenario: {
    en: "This is a scenario, not a rubric.",
    es: "Esto es un escenario, no una rúbrica.",
  },
  isScenarioRemedy: {
    en: 'A rubric lists scenarios, under "scenarios".',
    es: 'Una rúbrica tiene una lista de escenarios, en "scenarios".',
  },
  isExercise: {
    en: "This is an exercise, not a rubric.",
    es: "Esto es un ejercicio, no una rúbrica.",
  },
  isExerciseRemedy: {
    en: "An exercise needs none: irqlab grade marks its sheets against its key.",
    es: "Un ejercicio no la necesita: irqlab grade corrige sus hojas con su solución.",
  },
  empty: { en: "There is nothing to grade.", es: "No hay nada que calificar." },
  noSeeds: { en: "The list has no seeds.", es: "La lista no tiene ninguna semilla." },
  anEntry: { en: "a rubric's scenario", es: "un escenario de la rúbrica" },
  title: {
    en: "what the student is told it checks.",
    es: "lo que comprueba, tal como se le dice al estudiante.",
  },
  weight: { en: "A weight must be over 0.", es: "Un peso debe ser mayor que 0." },
  expectsNothing: {
    en: "This expects nothing, so any firmware would pass.",
    es: "Esto no espera nada, así que cualquier firmware lo superaría.",
  },
  expectsNothingRemedy: {
    en: 'Add "expect", "checks" or "deadlines".',
    es: 'Añade "expect", "checks" o "deadlines".',
  },
  unknownName: {
    en: "This scenario's {{part}} have no {{name}}.",
    es: 'En "{{part}}", este escenario no tiene {{name}}.',
  },
  itsNames: { en: "Its {{part}}", es: 'Los nombres de "{{part}}"' },
  noRubric: {
    en: "This lab has no {{teacherFolder}}/rubric.yaml.",
    es: "Esta práctica no tiene {{teacherFolder}}/rubric.yaml.",
  },
  noRubricRemedy: {
    en: 'Add one, or give the teacher\'s folder. "irqlab new DIR --lab" writes a lab with a rubric.',
    es: 'Añade una rúbrica, o indica la carpeta del docente. "irqlab new DIR --lab" escribe una práctica con su rúbrica.',
  },
  notLab: {
    en: "This folder is not a lab: it has no {{scenarioFile}}.",
    es: "Esta carpeta no es una práctica: no tiene {{scenarioFile}}.",
  },
  notFound: {
    en: "There is no such lab folder, rubric file, or bundled lab with a rubric.",
    es: "No existe ninguna carpeta de práctica, archivo de rúbrica ni práctica incluida con rúbrica que tenga ese nombre.",
  },
  bundled: { en: "The bundled ones", es: "Las incluidas" },
  nothingEditable: {
    en: "This firmware uses no file outside {{providedFolder}}/, so students could change nothing.",
    es: "Este firmware no usa ningún archivo fuera de {{providedFolder}}/, así que los estudiantes no podrían cambiar nada.",
  },
  nothingEditableRemedy: {
    en: "Import the file that they write, or move this one beside scenario.yaml.",
    es: "Importa el archivo que ellos escriben, o pon este junto a scenario.yaml.",
  },
  exercise: {
    en: "{{file}} is an exercise on paper, so there is no firmware to grade.",
    es: "{{file}} es un ejercicio en papel, así que no hay firmware que calificar.",
  },
  exerciseRemedy: {
    en: 'To mark an exercise, use "irqlab grade FILE ZIPS" or "irqlab class FILE --exam".',
    es: 'Para corregir un ejercicio, usa "irqlab grade FILE ZIPS" o "irqlab class FILE --exam".',
  },
  outsideLab: {
    en: "{{typed}} leads outside the lab's folder.",
    es: "{{typed}} lleva fuera de la carpeta de la práctica.",
  },
  outsideLabRemedy: { en: "Put a copy of it in teacher/.", es: "Pon una copia en teacher/." },
  notPath: { en: "This is not a path.", es: "Esto no es una ruta." },
  notPathRemedy: { en: "Write one such as timeline.0.at.", es: "Escribe una como timeline.0.at." },
  noStimulus: {
    en: "The scenario has no stimulus to move.",
    es: "El escenario no tiene ningún estímulo que mover.",
  },
  noStimulusRemedy: {
    en: "Add a step that acts on a device to its timeline, such as { at: 1s, press: up }.",
    es: 'Añade a su "timeline" un paso que actúe sobre un dispositivo, como { at: 1s, press: up }.',
  },
  stepWithoutDeviceRemedy: {
    en: "These do, counted from 0: {{steps}}.",
    es: "Estos sí, contados desde 0: {{steps}}.",
  },
  stepWithoutDevice: {
    en: "Step {{step}} of the timeline does not act on a device.",
    es: 'El paso {{step}} de "timeline" no actúa sobre ningún dispositivo.',
  },
  fromTooLate: {
    en: '"from" must come before "to", and before the run ends at {{end}}.',
    es: '"from" debe ser anterior a "to", y al final de la ejecución, en {{end}}.',
  },
} as const satisfies Templates;
