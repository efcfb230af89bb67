// The models of custom devices: what is wrong in one, and how a scenario names one.
import type { Templates } from "../template.js";

export const model = {
  failed: {
    en: 'The model of "{{name}}" failed, not the firmware: {{reason}}',
    es: 'Falló el modelo de "{{name}}", no el firmware: {{reason}}',
  },
  doesNotCompile: {
    en: 'The model of "{{name}}" has a mistake: {{reason}}',
    es: 'El modelo de "{{name}}" tiene un error: {{reason}}',
  },

  threw: { en: "uncaught {{error}}", es: "excepción no capturada: {{error}}" },
  noSuchCall: {
    en: "it calls something that is not a function.",
    es: "llama a algo que no es una función.",
  },
  noSuchCallRemedy: {
    en: "Check its spelling. An input has read, onChange and dutyMeter. An output and an analog pin have write.",
    es: "Comprueba cómo se escribe. Una entrada tiene read, onChange y dutyMeter. Una salida y un pin analógico tienen write.",
  },
  notFunction: {
    en: "its default export is not a function.",
    es: "su exportación por defecto no es una función.",
  },
  noDefault: {
    en: "its file has no default export.",
    es: "su archivo no tiene exportación por defecto.",
  },
  exportRemedy: {
    en: "Write `export default function oven(part: Part) { … }`.",
    es: "Escribe `export default function horno(part: Part) { … }`.",
  },
  lacksGlobal: { en: "a model has no {{name}}.", es: "un modelo no tiene {{name}}." },
  cannotUse: { en: "a model cannot use {{what}}.", es: "un modelo no puede usar {{what}}." },
  lacksGlobalRemedy: {
    en: "It has only the language and its `part`. For time, use part.now(), part.after() and part.every().",
    es: "Solo tiene el lenguaje y su `part`. Para el tiempo, usa part.now(), part.after() y part.every().",
  },
  cannotImport: {
    en: 'it cannot import "{{specifier}}".',
    es: 'no puede importar "{{specifier}}".',
  },
  cannotImportRemedy: {
    en: 'A model may import a .ts, .js or .json file of the scenario\'s folder, outside teacher/, by a path that starts with "./" or "../". Letter case counts.',
    es: 'Un modelo puede importar un archivo .ts, .js o .json de la carpeta del escenario, fuera de teacher/, con una ruta que empiece por "./" o "../". Las mayúsculas cuentan.',
  },
  unknownPin: {
    en: 'it asks for the pin {{pin}}, which is not under "pins" in the scenario.',
    es: 'pide el pin {{pin}}, que no está en "pins" en el escenario.',
  },
  pinsRemedy: {
    en: "Add it there, or use one of: {{known}}.",
    es: "Añádelo allí o usa uno de estos: {{known}}.",
  },
  noPinsRemedy: {
    en: "Add it there, as in pins: { heater: D9 }.",
    es: "Añádelo allí, como en pins: { heater: D9 }.",
  },
  notDigital: {
    en: 'it uses "{{pin}}" as a digital pin, but that is wired to {{wired}}.',
    es: 'usa "{{pin}}" como pin digital, pero está conectado a {{wired}}.',
  },
  notDigitalRemedy: {
    en: "Wire it to a digital pin, or use part.analog().",
    es: "Conéctalo a un pin digital o usa part.analog().",
  },
  notAnalog: {
    en: 'it puts a voltage on "{{pin}}", but that is wired to {{wired}}.',
    es: 'pone una tensión en "{{pin}}", pero está conectado a {{wired}}.',
  },
  notAnalogRemedy: {
    en: "Wire it to an analog pin, or use part.output().",
    es: "Conéctalo a un pin analógico o usa part.output().",
  },
  fights: {
    en: 'it and "{{other}}" hold {{wired}} at opposite levels, which is a short circuit.',
    es: 'él y "{{other}}" mantienen {{wired}} a niveles opuestos, y eso es un cortocircuito.',
  },
  fightsRemedy: {
    en: "Move one of them to a free pin, or let go of the wire with write(undefined).",
    es: "Lleva uno de los dos a un pin libre, o suelta el cable con write(undefined).",
  },

  argument: {
    en: "{{call}} needs {{wanted}}, but got {{given}}.",
    es: "{{call}} necesita {{wanted}}, pero recibió {{given}}.",
  },
  aFunction: { en: "a function", es: "una función" },
  anObject: { en: "an object", es: "un objeto" },
  wantsLevel: { en: "0, 1 or undefined", es: "0, 1 o undefined" },
  wantsNumber: { en: "a finite number", es: "un número finito" },
  wantsFlag: { en: "true or false", es: "true o false" },
  wantsDelay: { en: "milliseconds, from 0", es: "milisegundos, desde 0" },
  wantsPeriod: { en: "milliseconds, from {{least}}", es: "milisegundos, desde {{least}}" },
  wantsName: {
    en: "a name of 1 to {{most}} characters",
    es: "un nombre de 1 a {{most}} caracteres",
  },
  wantsText: {
    en: "a text of at most {{most}} characters",
    es: "un texto de {{most}} caracteres como máximo",
  },
  wantsSteps: {
    en: "an object such as { press() {} }",
    es: "un objeto como { press() {} }",
  },
  wantsRange: {
    en: "a range such as { min: 0, max: 100 }",
    es: "un intervalo como { min: 0, max: 100 }",
  },
  notANumberRemedy: {
    en: 'Look for a key that is missing from "with" or is not a plain number, a division by zero, or a time step that is too long for the equations.',
    es: 'Busca una clave que falte en "with" o que no sea un número sin unidades, una división por cero o un paso de tiempo demasiado largo para las ecuaciones.',
  },

  unknownStep: { en: "there is no step {{step}}.", es: "no existe el paso {{step}}." },
  unknownStepRemedy: {
    en: "part.onStep takes: press, release, pulse, set.",
    es: "part.onStep admite: press, release, pulse, set.",
  },
  lateSteps: {
    en: "part.onStep was called twice, or after the start.",
    es: "se llamó a part.onStep dos veces, o después del arranque.",
  },
  lateStepsRemedy: {
    en: "Call it once, in the default export itself.",
    es: "Llámala una sola vez, en la propia exportación por defecto.",
  },
  refusesStep: {
    en: '"{{name}}" cannot follow a step: {{reason}}',
    es: '"{{name}}" no puede seguir un paso: {{reason}}',
  },
  lacksStep: {
    en: 'its model does not take "{{step}}".',
    es: 'su modelo no admite "{{step}}".',
  },
  lacksStepRemedy: {
    en: "Remove the step, or give the model part.onStep({ {{step}}() { … } }).",
    es: "Quita el paso, o dale al modelo part.onStep({ {{step}}() { … } }).",
  },
  lacksOver: {
    en: 'the step has "over", but its model can only be set at once.',
    es: 'el paso tiene "over", pero su modelo solo admite cambios instantáneos.',
  },
  lacksOverRemedy: {
    en: 'Leave out "over", or write set(to, overMs) in the model.',
    es: 'Quita "over", o escribe set(to, overMs) en el modelo.',
  },
  outOfRange: {
    en: "its model takes values from {{min}} to {{max}}, and not {{to}}.",
    es: "su modelo admite valores de {{min}} a {{max}}, y no {{to}}.",
  },

  spins: {
    en: "one call ran more than {{most}} statements.",
    es: "una llamada ejecutó más de {{most}} sentencias.",
  },
  spinsRemedy: {
    en: "Time does not pass while a model runs, so it cannot wait in a loop. Use part.after(), part.every() or onChange().",
    es: "El tiempo no pasa mientras se ejecuta un modelo, así que no puede esperar en un bucle. Usa part.after(), part.every() u onChange().",
  },
  recurses: {
    en: "its calls are nested more than {{most}} deep.",
    es: "sus llamadas se anidan más de {{most}} niveles.",
  },
  recursesRemedy: {
    en: "Look for a function that calls itself without end.",
    es: "Busca una función que se llame a sí misma sin fin.",
  },
  busy: {
    en: "it ran more than {{most}} statements in {{ms}} ms of simulated time.",
    es: "ejecutó más de {{most}} sentencias en {{ms}} ms de tiempo simulado.",
  },
  calls: {
    en: "it had itself called more than {{most}} times in {{ms}} ms of simulated time.",
    es: "hizo que se le llamara más de {{most}} veces en {{ms}} ms de tiempo simulado.",
  },
  slowerRemedy: {
    en: "Use a longer time step. To follow PWM, use dutyMeter().",
    es: "Usa un paso de tiempo más largo. Para seguir un PWM, usa dutyMeter().",
  },
  effects: {
    en: "one call wrote or showed something more than {{most}} times.",
    es: "una llamada escribió o mostró algo más de {{most}} veces.",
  },
  effectsRemedy: {
    en: "All that one call does happens at one instant. Spread it over time with part.after().",
    es: "Todo lo que hace una llamada ocurre en un mismo instante. Repártelo en el tiempo con part.after().",
  },
  timers: {
    en: "it has more than {{most}} timers or listeners.",
    es: "tiene más de {{most}} temporizadores o funciones de onChange.",
  },
  timersRemedy: {
    en: "Call part.every() and onChange() once, at the start. Cancel a timer that a new one replaces.",
    es: "Llama a part.every() y a onChange() una sola vez, al arrancar. Cancela el temporizador al que sustituye uno nuevo.",
  },
  edges: {
    en: "its writes led to more than {{most}} edges at one instant.",
    es: "sus escrituras provocaron más de {{most}} flancos en un mismo instante.",
  },
  edgesRemedy: {
    en: "An output leads back to an input with no delay. Add one with part.after().",
    es: "Una salida vuelve a una entrada sin retardo. Añade uno con part.after().",
  },
  values: {
    en: "it shows more than {{most}} different values.",
    es: "muestra más de {{most}} valores distintos.",
  },
  valuesRemedy: {
    en: 'Keep the name fixed, as in part.show("celsius", celsius).',
    es: 'Mantén fijo el nombre, como en part.show("celsius", celsius).',
  },
  memory: {
    en: "out of memory. The models together may use at most {{most}} MB.",
    es: "se quedó sin memoria. Los modelos pueden usar entre todos {{most}} MB como máximo.",
  },
  memoryRemedy: {
    en: "Look for a list that only ever grows, or a huge array.",
    es: "Busca una lista que solo crece o un array enorme.",
  },
  stuck: {
    en: "one statement ran for more than {{seconds}} s of processor time.",
    es: "una sentencia tardó más de {{seconds}} s de procesador.",
  },
  hugeRemedy: {
    en: "Look for a regular expression that backtracks without end, or work on a huge or deeply nested value.",
    es: "Busca una expresión regular que retrocede sin fin, o trabajo sobre un valor enorme o muy anidado.",
  },
  huge: { en: "a value is too large to work on.", es: "un valor es demasiado grande." },
  time: {
    en: "the run took more than {{seconds}} s of processor time, most of it in this model.",
    es: "la ejecución tardó más de {{seconds}} s de procesador, la mayor parte en este modelo.",
  },
  timeRemedy: {
    en: "Do less in each call, or use a longer time step. If firmware changes a pin very often, use dutyMeter() in place of onChange().",
    es: "Haz menos en cada llamada o usa un paso de tiempo más largo. Si el firmware cambia un pin muy a menudo, usa dutyMeter() en lugar de onChange().",
  },

  purpose: {
    en: "the model's file, from this file's folder, as in model: oven.ts.",
    es: "el archivo del modelo, desde la carpeta de este archivo, como en model: horno.ts.",
  },
  pins: { en: "pins", es: "pines" },
  settings: { en: "settings", es: "ajustes" },
  notCode: {
    en: 'A model is a TypeScript or JavaScript file, and "{{path}}" is not.',
    es: 'Un modelo es un archivo de TypeScript o JavaScript, y "{{path}}" no lo es.',
  },
  notCodeRemedy: {
    en: "Name its file, as in model: provided/oven.ts.",
    es: "Indica su archivo, como en model: provided/oven.ts.",
  },
  outside: {
    en: "A model must be inside the scenario's folder, and not in teacher/.",
    es: "Un modelo debe estar dentro de la carpeta del escenario, y no en teacher/.",
  },
  outsideRemedy: {
    en: "Put it in provided/, or allow its folder with --root.",
    es: "Ponlo en provided/, o permite su carpeta con --root.",
  },
  missing: { en: 'There is no file "{{path}}".', es: 'No existe el archivo "{{path}}".' },
  missingRemedy: {
    en: "The path starts at the scenario's folder.",
    es: "La ruta empieza en la carpeta del escenario.",
  },
} as const satisfies Templates;
