import { dictionary } from "../i18n/language.js";

export const t = dictionary({
  en: {
    pages: "Parts of this lab",
    checks: "Checks",
    sheet: "Sheet",
    runChecks: "Run the checks",
    checking: "Running…",
    checksAbout:
      "The scenario runs from start to end, at full speed, with the firmware last run and without your live inputs.",
    noChecks:
      "This scenario expects nothing yet. Write “checks”, “deadlines” or “expect” in its file.",
    unsaved: "Some edits are not on the chip yet. Press Run in the Code tab to have them checked.",
    broken: "Nothing was checked. First correct the error at the top of the page.",
    passed: (count: number) => (count === 1 ? "The check passes." : `All ${count} checks pass.`),
    failed: (failed: number, count: number) => `Checks that fail: ${failed} of ${count}.`,
    faulted: "The firmware faulted:",
    check: "Check",
    expected: "Expected",
    actual: "Measured",
    unfinished: (value: string) => `${value} and not yet over when the run ended`,
    result: "Result",
    pass: "passes",
    fail: "fails",
    between: (min: string, max: string) => `${min} to ${max}`,
    inOrder: (marks: string) => `in this order: ${marks}`,
    handout: "Handout",
    scenario: "Scenario",
    yourAnswer: "Your answer",
  },
  es: {
    pages: "Partes de esta práctica",
    checks: "Comprobaciones",
    sheet: "Hoja",
    runChecks: "Comprobar",
    checking: "Ejecutando…",
    checksAbout:
      "El escenario corre de principio a fin, a máxima velocidad, con el último firmware ejecutado y sin tus entradas en vivo.",
    noChecks:
      "Este escenario aún no comprueba nada. Escribe «checks», «deadlines» o «expect» en su archivo.",
    unsaved:
      "Hay cambios que aún no están en el chip. Pulsa Ejecutar en la pestaña Código para que se comprueben.",
    broken: "No se comprobó nada. Corrige primero el error que aparece arriba.",
    passed: (count) =>
      count === 1 ? "La comprobación se cumple." : `Se cumplen las ${count} comprobaciones.`,
    failed: (failed, count) => `Comprobaciones que fallan: ${failed} de ${count}.`,
    faulted: "El firmware tuvo un fallo:",
    check: "Comprobación",
    expected: "Esperado",
    actual: "Medido",
    unfinished: (value) => `${value} y sin terminar al acabar la ejecución`,
    result: "Resultado",
    pass: "se cumple",
    fail: "falla",
    between: (min, max) => `de ${min} a ${max}`,
    inOrder: (marks) => `en este orden: ${marks}`,
    handout: "Guía",
    scenario: "Escenario",
    yourAnswer: "Tu respuesta",
  },
});
