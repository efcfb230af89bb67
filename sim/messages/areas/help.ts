// What --help prints.
import type { Templates } from "../template.js";

export const help = {
  program: {
    en: "A microcontroller simulator for teaching interrupts, event queues and watchdogs",
    es: "Un simulador de microcontrolador para enseñar interrupciones, colas de eventos y watchdogs",
  },
  usage: { en: "Usage:", es: "Uso:" },
  arguments: { en: "Arguments:", es: "Argumentos:" },
  options: { en: "Options:", es: "Opciones:" },
  commands: { en: "Commands:", es: "Comandos:" },
  choices: { en: "choices: ", es: "valores: " },
  default: { en: "default: ", es: "por defecto: " },
  help: { en: "display help for command", es: "muestra la ayuda de un comando" },
  version: { en: "output the version number", es: "muestra el número de versión" },
  language: { en: "the language of messages", es: "el idioma de los mensajes" },
  languageOf: {
    en: "the language of messages and of {{pages}}",
    es: "el idioma de los mensajes y de {{pages}}",
  },
  classDir: {
    en: "where the class's work is kept (default: {{folder}}/LAB)",
    es: "dónde se guarda el trabajo de la clase (por defecto: {{folder}}/LAB)",
  },
  sheet: {
    en: "write an exercise's sheets and their keys, ready to print",
    es: "genera las hojas de un ejercicio y sus soluciones, listas para imprimir",
  },
  exercise: {
    en: "a scenario file with an exercise, its folder, or a lab's name",
    es: "un archivo de escenario con un ejercicio, su carpeta o el nombre de una práctica",
  },
  sheetOut: {
    en: "where to write sheets.html and keys.html",
    es: "dónde guardar sheets.html y keys.html",
  },
  variants: {
    en: "a page for each of the seeds from 1 to this",
    es: "una página por cada semilla, de 1 a este número",
  },
  sheetPages: { en: "the pages", es: "las páginas" },
  run: {
    en: "run a scenario at full speed, and print what happened",
    es: "ejecuta un escenario a toda velocidad y muestra lo que ocurrió",
  },
  runJson: { en: "print the whole report as JSON", es: "muestra todo el informe como JSON" },
  events: {
    en: "also print when each event arrives, starts and ends, and its outcome",
    es: "muestra también cuándo llega, empieza y termina cada evento, y su resultado",
  },
  vcd: {
    en: "write pins, ISRs and handlers as waveforms, for PulseView or GTKWave",
    es: "guarda los pines, las ISR y los manejadores como formas de onda, para PulseView o GTKWave",
  },
  trace: { en: "write a timeline, for Perfetto", es: "guarda una línea de tiempo, para Perfetto" },
  runCsv: { en: "write a row for each event", es: "guarda una fila por evento" },
  html: { en: "write a report to hand in", es: "guarda un informe para entregar" },
  htmlPage: { en: "the --html page", es: "la página de --html" },
  compare: {
    en: "run variants of a scenario on the same stimuli, and say which does better",
    es: "ejecuta variantes de un escenario con los mismos estímulos y dice cuál va mejor",
  },
  compareVary: {
    en: "what differs, as in params.isr=enqueue,heavy; may be repeated",
    es: "lo que cambia, como params.isr=enqueue,heavy; se puede repetir",
  },
  compareJson: {
    en: "print the table and each variant's report as JSON",
    es: "muestra la tabla y el informe de cada variante como JSON",
  },
  sweep: {
    en: "run a scenario over a range of one value, and find where it gives way",
    es: "ejecuta un escenario con un rango de un valor y busca dónde empieza a fallar",
  },
  sweepVary: {
    en: "what moves, as in timeline.0.for=100ms..900ms:100ms",
    es: "lo que varía, como timeline.0.for=100ms..900ms:100ms",
  },
  seeds: {
    en: "run each value with this many seeds",
    es: "ejecuta cada valor con este número de semillas",
  },
  plot: {
    en: "also show this figure of the report, as in events.press.waitMs.mean; may be repeated",
    es: "muestra también esta cifra del informe, como events.press.waitMs.mean; se puede repetir",
  },
  sweepJson: {
    en: "print every run's figures as JSON",
    es: "muestra las cifras de cada ejecución como JSON",
  },
  sweepCsv: { en: "write a row for each run", es: "guarda una fila por ejecución" },
  site: {
    en: "write a website that runs labs in the browser, with no server, also offline",
    es: "genera un sitio web que ejecuta prácticas en el navegador, sin servidor y también sin conexión",
  },
  siteLabs: {
    en: "lab folders, scenario files or labs' names (default: the bundled labs)",
    es: "carpetas de prácticas, archivos de escenario o nombres de prácticas (por defecto: las prácticas incluidas)",
  },
  siteOut: { en: "where to write the site", es: "dónde guardar el sitio" },
  bundled: {
    en: "add all the bundled labs to those that are named",
    es: "añade todas las prácticas incluidas a las indicadas",
  },
  labs: { en: "list the bundled labs", es: "muestra las prácticas incluidas" },
  scenario: {
    en: "a scenario file, its folder, or a lab's name",
    es: "un archivo de escenario, su carpeta o el nombre de una práctica",
  },
  set: {
    en: "change the scenario, as in params.isr=heavy; may be repeated",
    es: "cambia el escenario, como params.isr=heavy; se puede repetir",
  },
  sandbox: {
    en: "for firmware that you do not trust: safe, and far slower",
    es: "para firmware en el que no confías: seguro, y mucho más lento",
  },
  root: {
    en: "let the scenario and its firmware name files in this folder, besides their own",
    es: "permite que el escenario y su firmware usen archivos de esta carpeta, además de la suya",
  },
  gradebook: {
    en: "a Moodle grading worksheet or a Canvas export, to fill in",
    es: "una hoja de calificaciones de Moodle o una exportación de Canvas, para rellenarla",
  },
  assignment: {
    en: "which assignment of a Canvas export, by its title or number",
    es: "qué tarea de una exportación de Canvas, por su título o su número",
  },
  explore: {
    en: "slide each stimulus across the points where it can interrupt, to find races",
    es: "desplaza cada estímulo por los puntos en los que puede interrumpir, para encontrar condiciones de carrera",
  },
  step: {
    en: "slide this step of the timeline, counted from 0; may be repeated",
    es: "desplaza este paso de timeline, contando desde 0; se puede repetir",
  },
  earliest: {
    en: "the earliest time to try, as in 100ms",
    es: "el primer instante que se prueba, como 100ms",
  },
  latest: { en: "the latest time to try", es: "el último instante que se prueba" },
  runs: {
    en: "the most timings to try (default: up to 5000)",
    es: "el máximo de instantes que se prueban (por defecto: hasta 5000)",
  },
  exploreOut: {
    en: "where to save the timing that fails, or else the slowest",
    es: "dónde guardar el caso que falla o, si no hay ninguno, el más lento",
  },
  json: { en: "print the result as JSON", es: "muestra el resultado como JSON" },
  serve: {
    en: "run a scenario live, with a dashboard in the browser (the default)",
    es: "ejecuta un escenario en vivo, con un panel en el navegador (el comando por defecto)",
  },
  serveDir: {
    en: "where edited copies of bundled labs go (default: irqlab-labs)",
    es: "dónde van las copias editadas de las prácticas incluidas (por defecto: irqlab-labs)",
  },
  port: {
    en: "the port to listen on; 0 picks a free one",
    es: "el puerto en el que escuchar; con 0 se elige uno libre",
  },
  verify: {
    en: "test a lab: its solution must earn every point, and its wrong answers must not",
    es: "comprueba una práctica: su solución debe ganar todos los puntos, y sus respuestas erróneas no",
  },
  verifyLab: {
    en: "a lab's folder, or a bundled lab's name",
    es: "la carpeta de una práctica o el nombre de una práctica incluida",
  },
  grade: {
    en: "grade submissions in the sandbox, into a gradebook and a page for each student",
    es: "califica entregas en el entorno aislado, y genera una tabla de notas y una página por estudiante",
  },
  gradeLab: {
    en: "a lab's folder, a bundled lab's name, a rubric file, or an exercise",
    es: "la carpeta de una práctica, el nombre de una práctica incluida, un archivo de rúbrica o un ejercicio",
  },
  submissions: {
    en: "files, folders or zips, or one folder or zip that holds them all",
    es: "archivos, carpetas o zips, o una carpeta o un zip que los contenga todos",
  },
  gradeOut: {
    en: "where grades.csv and feedback/ go; earlier grades are kept",
    es: "dónde van grades.csv y feedback/; las notas anteriores se conservan",
  },
  feedbackPages: { en: "the feedback pages", es: "las páginas de corrección" },
  class: {
    en: "give each student a bench of their own, and the teacher a wall of them all",
    es: "da a cada estudiante su propio puesto, y al docente un muro con todos",
  },
  classLab: {
    en: "a lab's name, a scenario file, or its folder",
    es: "el nombre de una práctica, un archivo de escenario o su carpeta",
  },
  exam: {
    en: "give each student only their own variant of an exercise, to be marked",
    es: "da a cada estudiante solo su variante de un ejercicio, para corregirla",
  },
  host: {
    en: "where to listen; 0.0.0.0 lets the network in",
    es: "dónde escuchar; 0.0.0.0 deja entrar desde la red",
  },
  publicUrl: {
    en: "the address at which a proxy serves the class",
    es: "la dirección en la que un proxy sirve la clase",
  },
  benches: {
    en: "the most students that may join",
    es: "el máximo de estudiantes que pueden entrar",
  },
  new: {
    en: "start a folder of your own: firmware, scenario and editor support",
    es: "crea una carpeta propia: firmware, escenario y archivos para el editor",
  },
  newFolder: {
    en: "where to put it; nothing there is overwritten",
    es: "dónde crearla; no se sobrescribe nada",
  },
  newLab: {
    en: "write a small complete lab to teach, with its teacher/ folder",
    es: "crea una práctica pequeña y completa para dar clase, con su carpeta teacher/",
  },
  firmwareLanguage: { en: "what the firmware is written in", es: "el lenguaje del firmware" },
  from: {
    en: "the lab to copy, without its teacher/: a name or a folder",
    es: "la práctica que se copia, sin su teacher/: un nombre o una carpeta",
  },
  answer: {
    en: "lay the solution, or that wrong answer, over the copy",
    es: "aplica a la copia la solución, o esa respuesta errónea",
  },
} as const satisfies Templates;
