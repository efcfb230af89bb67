// What the commands say about their arguments, and about what they have done.
import type { Templates } from "../template.js";

export const commands = {
  warning: { en: "Warning: {{warning}}", es: "Aviso: {{warning}}" },
  skipped: {
    en: "Skipped {{path}}: it is not firmware.",
    es: "Se omite {{path}}: no es firmware.",
  },
  grading: { en: "Grading", es: "Calificando" },
  doneOf: { en: "{{done}} of {{total}}", es: "{{done}} de {{total}}" },
  running: { en: "Running", es: "Ejecutando" },
  progressAt: { en: "at {{atMs}}", es: "en {{atMs}}" },
  badHost: {
    en: "Give an address or a name with no port, such as 0.0.0.0.",
    es: "Da una dirección o un nombre sin puerto, como 0.0.0.0.",
  },
  badUrl: {
    en: "Give a whole address, such as https://example.edu/irqlab/.",
    es: "Da una dirección completa, como https://example.edu/irqlab/.",
  },
  keptBack: {
    en: "Students do not get {{keptBack}}.",
    es: "Los estudiantes no reciben {{keptBack}}.",
  },
  keptBackRemedy: {
    en: "In a lab with a teacher/ folder, they get every source and scenario outside it.\n",
    es: "En una práctica con carpeta teacher/, reciben todo el código y todos los escenarios que están fuera de ella.\n",
  },
  exerciseShowsAnswers: {
    en: "Students can play this exercise and see its answers. To hide them, add --exam.\n",
    es: "Los estudiantes pueden ejecutar este ejercicio y ver sus respuestas. Para ocultarlas, añade --exam.\n",
  },
  gradebookWithoutExam: {
    en: "Only an exam fills in a gradebook as it closes.",
    es: "Solo un examen rellena un libro de calificaciones al cerrarse.",
  },
  gradebookWithoutExamRemedy: {
    en: "Add --exam, or give --gradebook to irqlab grade afterwards.",
    es: "Añade --exam, o da --gradebook a irqlab grade después.",
  },
  givingExam: { en: "giving the exam {{name}}", es: "sirviendo el examen {{name}}" },
  teaching: { en: "teaching {{name}}", es: "sirviendo la clase de {{name}}" },
  classIsOpen: { en: "irqlab is {{doing}}{{joined}}.\n", es: "irqlab está {{doing}}{{joined}}.\n" },
  joinedEarlier: {
    en: ", to {{count}} who joined earlier",
    es: ", con {{count}} que entraron antes",
  },
  proxy: {
    en: "Your proxy must pass requests on to port {{port}}.\n",
    es: "Tu proxy debe pasar las peticiones al puerto {{port}}.\n",
  },
  joinAt: { en: "Students join at:", es: "Los estudiantes entran en:" },
  letOthersIn: {
    en: "To let others in, add --host 0.0.0.0.",
    es: "Para que entren otros equipos, añade --host 0.0.0.0.",
  },
  noNetwork: { en: "It seems to be on no network.", es: "No parece estar en ninguna red." },
  onlyThisComputer: {
    en: "  Only this computer can open that. {{remedy}}",
    es: "  Solo este equipo puede abrir ese enlace. {{remedy}}",
  },
  wallLink: {
    en: "\nYour wall is at this link. Keep it secret, and off the projector:",
    es: "\nTu vista de la clase está en este enlace. Mantenlo en secreto, y fuera del proyector:",
  },
  workKeptIn: {
    en: "\nThe students' work is kept in {{path}}\nPress Ctrl+C to stop.",
    es: "\nEl trabajo de los estudiantes se guarda en {{path}}\nPulsa Ctrl+C para parar.",
  },
  comparing: { en: "Comparing", es: "Comparando" },
  exploring: { en: "Exploring", es: "Explorando" },
  assignmentAlone: {
    en: "--assignment names a column of a Canvas export.",
    es: "--assignment indica una columna de una exportación de Canvas.",
  },
  assignmentAloneRemedy: {
    en: "Give that export with --gradebook.",
    es: "Da esa exportación con --gradebook.",
  },
  alsoLabs: { en: " (also {{others}})", es: " (también {{others}})" },
  lab: { en: "Lab", es: "Práctica" },
  topic: { en: "Topic", es: "Tema" },
  title: { en: "Title", es: "Título" },
  openOne: { en: "Open one:  irqlab <lab>", es: "Abre una:     irqlab <práctica>" },
  runOne: { en: "Run one:   irqlab run <lab>", es: "Ejecuta una:  irqlab run <práctica>" },
  copyOne: {
    en: "Copy one:  irqlab new <folder> --from <lab>",
    es: "Copia una:    irqlab new <carpeta> --from <práctica>",
  },
  wroteLab: { en: "Wrote a lab", es: "Se escribió una práctica" },
  wroteStarter: { en: "Wrote a first program", es: "Se escribió un primer programa" },
  copiedLab: { en: "Copied the lab {{from}}", es: "Se copió la práctica {{from}}" },
  madeIn: { en: "{{what}} to {{folder}}: {{files}}", es: "{{what}} en {{folder}}: {{files}}" },
  hasAnswer: {
    en: "It has the answer {{answer}}, so keep it from students.",
    es: "Contiene la respuesta {{answer}}, así que no se la des a los estudiantes.",
  },
  openIt: { en: "Open it:  irqlab {{argument}}", es: "Ábrela:     irqlab {{argument}}" },
  testIt: {
    en: "Test it:  irqlab verify {{argument}}",
    es: "Pruébala:   irqlab verify {{argument}}",
  },
  teachIt: {
    en: "Teach it: irqlab class {{argument}}",
    es: "Enséñala:   irqlab class {{argument}}",
  },
  runIt: { en: "Run it:   irqlab run {{argument}}", es: "Ejecútala:  irqlab run {{argument}}" },
  leftOut: {
    en: "{{name}} was left out: {{why}}.\n  {{remedy}}",
    es: "No se copió {{name}}: {{why}}.\n  {{remedy}}",
  },
  keptTsconfig: {
    en: "Your tsconfig.json was left as it was. The HAL's types are in .irqlab/types.",
    es: "Tu tsconfig.json se dejó como estaba. Los tipos de la HAL están en .irqlab/types.",
  },
  noCommas: {
    en: 'Put commas between the values. PowerShell drops them unless you add quotes: --vary "path=a,b".',
    es: 'Pon comas entre los valores. PowerShell las quita si no añades comillas: --vary "ruta=a,b".',
  },
  badCount: {
    en: "Give a whole number, {{least}} or more.",
    es: "Da un número entero, {{least}} o más.",
  },
  badPort: {
    en: "A port is a whole number from 0 to 65535.",
    es: "Un puerto es un número entero de 0 a 65535.",
  },
  runningAgain: { en: "Running again.", es: "En marcha de nuevo." },
  serving: {
    en: "irqlab is running {{name}} at {{url}}",
    es: "irqlab está ejecutando {{name}} en {{url}}",
  },
  firstEditCopies: {
    en: "Your first edit copies the lab to",
    es: "Tu primer cambio copia la práctica en",
  },
  filesAreIn: { en: "Its files are in", es: "Sus archivos están en" },
  howToStop: {
    en: "{{edits}} {{path}}\nPress Ctrl+C to stop.",
    es: "{{edits}} {{path}}\nPulsa Ctrl+C para parar.",
  },
  outNotFolder: {
    en: "--out {{out}}: That is not a folder.",
    es: "--out {{out}}: Eso no es una carpeta.",
  },
  outNotFolderRemedy: {
    en: "Name a folder. It is made if it is not there.",
    es: "Indica una carpeta. Si no existe, se crea.",
  },
  notASheet: {
    en: "That is not a file that irqlab sheet wrote, so it is not replaced.",
    es: "Ese archivo no lo escribió irqlab sheet, así que no se sustituye.",
  },
  notASheetRemedy: {
    en: "Choose another folder, or remove it first.",
    es: "Elige otra carpeta, o bórralo antes.",
  },
  oneVary: { en: "A sweep takes one --vary.", es: "Un barrido lleva un solo --vary." },
  oneVaryRemedy: {
    en: "Hold the other value still with --set, and sweep once for each.",
    es: "Fija el otro valor con --set, y haz un barrido para cada uno.",
  },
  sweeping: { en: "Sweeping", es: "Barriendo" },
  runsStopped: {
    en: "{{count}} of the runs passed a limit. The first, at {{stopped}}",
    es: "Ejecuciones que superaron un límite: {{count}}. La primera, con {{stopped}}",
  },
  verifying: { en: "Verifying", es: "Verificando" },
  meantCommand: {
    en: 'Did you mean "irqlab {{meant}} …"? ',
    es: '¿Querías decir "irqlab {{meant}} …"? ',
  },
  unknownCommand: { en: "There is no command {{first}}.", es: "No existe el comando {{first}}." },
  unknownCommandRemedy: {
    en: '{{suggestion}}"irqlab --help" lists the commands.',
    es: '{{suggestion}}"irqlab --help" muestra los comandos.',
  },
  needsCommand: {
    en: "{{second}} needs a command: with none, irqlab serves the dashboard.",
    es: "{{second}} necesita un comando: sin ninguno, irqlab sirve la página.",
  },
  needsCommandRemedy: {
    en: 'Did you mean "irqlab {{owner}} {{first}} {{second}} …"?',
    es: '¿Querías decir "irqlab {{owner}} {{first}} {{second}} …"?',
  },
  internalError: {
    en: "irqlab: internal error: {{error}}",
    es: "irqlab: error interno: {{error}}",
  },
  internalErrorRemedy: {
    en: "  This is a bug in irqlab. Set IRQLAB_DEBUG=1 to see where.",
    es: "  Es un error de irqlab. Define IRQLAB_DEBUG=1 para ver dónde está.",
  },
  standardOutput: { en: "standard output", es: "salida estándar" },
  secondsLeft: { en: "{{secondsLeft}} s left", es: "quedan {{secondsLeft}} s" },
  wrote: { en: "Wrote {{path}}", es: "Se escribió {{path}}" },
  addHelp: { en: "Add --help to see how it is used.", es: "Añade --help para ver cómo se usa." },
  meantFlag: { en: "(Did you mean --{{meant}}?)\n", es: "(¿Querías decir --{{meant}}?)\n" },
} as const satisfies Templates;
