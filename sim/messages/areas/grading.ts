// What grading says about submissions and their grades.
import type { Templates } from "../template.js";

export const grading = {
  laterClassFormat: {
    en: "This class folder has format version {{version}}, and this irqlab reads up to {{classVersion}}.",
    es: "Esta carpeta de clase usa la versión {{version}} del formato, y este irqlab lee hasta la {{classVersion}}.",
  },
  laterClassFormatRemedy: { en: "Update irqlab.", es: "Actualiza irqlab." },
  notGradebook: {
    en: "This is not a gradebook of irqlab's, with the columns student, points and feedback, so it is not replaced.",
    es: "Esto no es un libro de calificaciones de irqlab, con las columnas student, points y feedback, así que no se sustituye.",
  },
  notGradebookRemedy: {
    en: "Give --out another folder, or move that file.",
    es: "Da otra carpeta a --out, o mueve ese archivo.",
  },
  fault: { en: "fault: {{message}}", es: "fallo: {{message}}" },
  zipTooLarge: {
    en: "This zip is over the limit of {{mostMb}} MB.",
    es: "Este zip supera el límite de {{mostMb}} MB.",
  },
  noMain: {
    en: "There is no {{mainName}}, and no other firmware.",
    es: "No hay ningún {{mainName}}, ni ningún otro firmware.",
  },
  unclearMain: {
    en: "It is not clear which file is the firmware: {{main}}.",
    es: "No está claro qué archivo es el firmware: {{main}}.",
  },
  unclearMainRemedy: {
    en: "Hand in one {{name}}, with the files that it imports.",
    es: "Entrega un solo {{name}}, con los archivos que importa.",
  },
  internalError: {
    en: "irqlab itself failed on this submission: {{said}}",
    es: "El propio irqlab falló con esta entrega: {{said}}",
  },
  internalErrorRemedy: { en: "Grade it by hand.", es: "Califícala a mano." },
  ownFigure: {
    en: "It met check {{numbers}} with figures that it wrote itself through the HAL's trace calls: {{figures}}.",
    es: "Cumplió la prueba {{numbers}} con cifras que escribió por su cuenta mediante las llamadas de traza de la HAL: {{figures}}.",
  },
  ownFigures: {
    en: "It met checks {{numbers}} with figures that it wrote itself through the HAL's trace calls: {{figures}}.",
    es: "Cumplió las pruebas {{numbers}} con cifras que escribió por su cuenta mediante las llamadas de traza de la HAL: {{figures}}.",
  },
  otherName: {
    en: "The rubric names {{part}}.{{name}}, but of {{part}} this firmware has {{names}}.",
    es: "La rúbrica nombra {{part}}.{{name}}, pero en {{part}} este firmware tiene {{names}}.",
  },
  noName: {
    en: "The rubric names {{part}}.{{name}}, but of {{part}} this firmware has none.",
    es: "La rúbrica nombra {{part}}.{{name}}, pero este firmware no tiene nada en {{part}}.",
  },
  unsaved: {
    en: "Unsaved edits to {{files}} were not graded.",
    es: "No se calificaron los cambios sin guardar de {{files}}.",
  },
  otherLab: {
    en: 'This work was downloaded from another lab, "{{lab}}".',
    es: "Este trabajo se descargó de otra práctica, «{{lab}}».",
  },
  labHelpers: {
    en: "It was compiled with the lab's own {{files}}.",
    es: "Se compiló con estos archivos de la práctica: {{files}}.",
  },
  ignoredChanges: {
    en: "Its changes to {{files}} do not count.",
    es: "Sus cambios en {{files}} no cuentan.",
  },
  tooManyFiles: {
    en: "The submission has over {{mostEntries}} files.",
    es: "La entrega tiene más de {{mostEntries}} archivos.",
  },
  emptyFile: { en: "The file is empty.", es: "El archivo está vacío." },
  aLink: { en: "{{path}} (a link)", es: "{{path}} (un enlace)" },
  noFirmwareAmong: {
    en: "There is no firmware among {{names}}.",
    es: "No hay ningún firmware entre {{names}}.",
  },
  empty: { en: "It is empty.", es: "La entrega está vacía." },
  handIn: {
    en: "Hand in {{mainName}}, with the files that it imports.",
    es: "Entrega {{mainName}}, con los archivos que importa.",
  },
  noSubmissions: { en: "There are no submissions there.", es: "Ahí no hay ninguna entrega." },
  noSubmissionsRemedy: {
    en: "Give source files, folders or zip files, or one folder or zip that holds them all.",
    es: "Indica archivos de código, carpetas o archivos zip, o una carpeta o un zip que los contenga todos.",
  },
  oneStudent: {
    en: "This is graded as one student's work, with {{doubtful}} as part of it.",
    es: "Esto se califica como el trabajo de un solo estudiante, con {{doubtful}} como parte de él.",
  },
  oneStudentRemedy: {
    en: "If it holds several students' work, give each one's file or folder as an argument.",
    es: "Si contiene el trabajo de varios, da como argumento el archivo o la carpeta de cada uno.",
  },
  anonymous: {
    en: "Its name does not say whose work it is.",
    es: "Su nombre no dice de quién es el trabajo.",
  },
  anonymousRemedy: {
    en: "Ask students to name their file or zip after themselves.",
    es: "Pide a los estudiantes que pongan su nombre al archivo o al zip.",
  },
  badZip: {
    en: "This zip is damaged, or is not a zip.",
    es: "Este zip está dañado, o no es un zip.",
  },
  badZipRemedy: { en: "Download it or make it again.", es: "Descárgalo o créalo de nuevo." },
  zipTooManyFiles: {
    en: "This zip has over {{mostZipEntries}} files.",
    es: "Este zip tiene más de {{mostZipEntries}} archivos.",
  },
  zipPassword: {
    en: "This zip is protected by a password.",
    es: "Este zip está protegido con una contraseña.",
  },
  zipPasswordRemedy: {
    en: "Make it again with no password.",
    es: "Créalo de nuevo sin contraseña.",
  },
  zipMethod: {
    en: "This zip is compressed in a way that irqlab cannot read (method {{compressionMethod}}).",
    es: "Este zip está comprimido de una forma que irqlab no puede leer (método {{compressionMethod}}).",
  },
  zipMethodRemedy: {
    en: "Make it again with Deflate, the usual method.",
    es: "Créalo de nuevo con Deflate, el método habitual.",
  },
  zipEntryDamaged: {
    en: "This zip is damaged: {{filename}} is not as it was packed.",
    es: "Este zip está dañado: {{filename}} no está como se empaquetó.",
  },
  notFound: { en: "There is no such file or folder.", es: "No existe ese archivo o carpeta." },
  noPatterns: {
    en: "In place of a pattern, give the folder that holds the submissions.",
    es: "En lugar de un patrón, indica la carpeta que contiene las entregas.",
  },
  quoteSpaces: {
    en: "Put a name with spaces in quotes.",
    es: "Pon entre comillas los nombres con espacios.",
  },
  outNotMade: {
    en: "--out {{out}}: That folder cannot be made ({{code}}).",
    es: "--out {{out}}: No se puede crear esa carpeta ({{code}}).",
  },
  outNotMadeRemedy: {
    en: "Give --out a folder that you may write to.",
    es: "Da a --out una carpeta en la que puedas escribir.",
  },
  otherRubric: {
    en: "This has grades from a rubric with other checks or weights, for {{outdated}}.",
    es: "Aquí hay notas de una rúbrica con otras pruebas u otros pesos, de {{outdated}}.",
  },
  otherRubricRemedy: {
    en: "Grade all of their work again as well, or give --out another folder.",
    es: "Vuelve a calificar también todos sus trabajos, o da otra carpeta a --out.",
  },
  examVariants: {
    en: "Each bench gets a variant. {{variantsWarning}}",
    es: "Cada puesto recibe una variante. {{variantsWarning}}",
  },
  examChanged: {
    en: "The exercise has changed. These students keep the sheet that they were given: {{names}}.",
    es: "El ejercicio ha cambiado. Estos estudiantes conservan la hoja que recibieron: {{names}}.",
  },
  examClosed: {
    en: "This exam is closed. Your wall can open it again.",
    es: "Este examen está cerrado. Puedes volver a abrirlo desde tu vista de la clase.",
  },
  examMarked: {
    en: "\nThe exam is closed and marked.",
    es: "\nEl examen está cerrado y corregido.",
  },
  examKeptPoints: {
    en: "Kept your own points for {{edited}}.",
    es: "Se conservan tus propios puntos de {{edited}}.",
  },
  examAgain: { en: "open and close the exam again", es: "abre y cierra el examen de nuevo" },
  examOutdated: {
    en: "{{outdated}} is from an earlier closing.",
    es: "{{outdated}} es de un cierre anterior.",
  },
  examPagesIn: {
    en: "a page for each student in {{pages}}",
    es: "una página por estudiante en {{pages}}",
  },
  backupIn: {
    en: "a copy of the earlier gradebook and pages in {{backup}}",
    es: "una copia del libro de calificaciones y de las páginas anteriores en {{backup}}",
  },
  keptRow: {
    en: "Kept 1 other row of the gradebook.",
    es: "Se conserva 1 fila más del libro de calificaciones.",
  },
  keptRows: {
    en: "Kept {{others}} other rows of the gradebook.",
    es: "Se conservan {{others}} filas más del libro de calificaciones.",
  },
  student: { en: "Student", es: "Estudiante" },
  file: { en: "File", es: "Archivo" },
  totals: {
    en: "{{count}} graded, {{full}} with full marks. The mean is {{mean}}.",
    es: "Entregas calificadas: {{count}}. Con todos los puntos: {{full}}. La media es {{mean}}.",
  },
  held: {
    en: "{{held}} held for your review, and left out of any mean: the reason column says why.",
    es: "Pendientes de tu revisión, que no cuentan para la media: {{held}}. La columna reason dice por qué.",
  },
  keptPoints: {
    en: "Kept your own points, which the pages do not show",
    es: "Se conservan tus propios puntos, que las páginas no muestran",
  },
  replacedGrade: {
    en: "Replaced the grade of work that was somewhere else",
    es: "Se sustituyó la nota de un trabajo que estaba en otro lugar",
  },
  removed: {
    en: "Removed, because the work is no longer there",
    es: "Se quitaron, porque el trabajo ya no está",
  },
  outdated: {
    en: "{{outdated}} is from an earlier run. Add --gradebook to fill it in again.",
    es: "{{outdated}} es de una calificación anterior. Añade --gradebook para rellenarlo de nuevo.",
  },
  pagesIn: { en: "a page for each in {{pages}}", es: "una página por entrega en {{pages}}" },
  graded: { en: "graded", es: "calificada" },
  needsReview: { en: "needs review", es: "por revisar" },
  stopped: { en: "stopped", es: "detenida" },
  doesNotCompile: { en: "does not compile", es: "no compila" },
  noFirmware: { en: "no firmware", es: "sin firmware" },
} as const satisfies Templates;
