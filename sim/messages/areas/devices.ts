// Mistakes in a scenario's devices and their wiring.
import type { Templates } from "../template.js";

export const devices = {
  theDevices: { en: "The devices", es: "Los dispositivos" },
  onePin: { en: "The list has 1 pin.", es: "La lista tiene 1 pin." },
  pinCount: { en: "The list has {{count}} pins.", es: "La lista tiene {{count}} pines." },
  type: { en: "device type", es: "un tipo de dispositivo" },
  unknown: { en: "There is no device {{name}}.", es: "No existe el dispositivo {{name}}." },
  addIt: { en: 'Add it under "devices".', es: 'Añádelo en "devices".' },
  aDeviceSuchAs: {
    en: "a device, such as { type: button, pin: D2 }",
    es: "un dispositivo, como { type: button, pin: D2 }",
  },
  aDevice: { en: "a device", es: "un dispositivo" },
  noType: { en: '"type" is missing from a device.', es: 'Falta "type" en un dispositivo.' },
  noTypeRemedy: { en: "The types are: {{types}}.", es: "Los tipos son: {{types}}." },
  ofType: { en: "a device of type {{type}}", es: "un dispositivo de tipo {{type}}" },
  listedChoice: { en: "listed choice", es: "una de las opciones" },
  fromTo: { en: "{{min}} to {{max}}", es: "de {{min}} a {{max}}" },
  listPins: {
    en: "List {{count}} pins, as in {{example}}. {{about}}.",
    es: "Pon en la lista {{count}} pines, como en {{example}}.",
  },
  notPinList: {
    en: "Expected a list of pins, but found {{value}}.",
    es: "Se esperaba una lista de pines, pero se encontró {{value}}.",
  },
  analog: { en: "an analog", es: "analógico" },
  digital: { en: "a digital", es: "digital" },
  usePin: {
    en: "Use {{wanted}} pin, {{first}} to {{last}}.",
    es: "Usa un pin {{wanted}}, de {{first}} a {{last}}.",
  },
  wrongKindOfPin: {
    en: "{{wrongKind}} is {{other}} pin, but this terminal has {{wanted}} signal.",
    es: "{{wrongKind}} es un pin {{other}}, pero este terminal es {{wanted}}.",
  },
  unknownPin: { en: "The chip has no pin {{value}}.", es: "El chip no tiene el pin {{value}}." },
  notPin: {
    en: "Expected a pin, but found {{value}}.",
    es: "Se esperaba un pin, pero se encontró {{value}}.",
  },
  ground: { en: "ground", es: "tierra" },
  moveOne: { en: "Move one of them to a free pin.", es: "Pasa uno de los dos a un pin libre." },
  pinTwiceInList: {
    en: '{{a}} has {{pin}} twice in "{{key}}".',
    es: '{{a}} tiene {{pin}} dos veces en "{{key}}".',
  },
  onePinTwice: {
    en: '{{device}} has both "{{key}}" and "{{otherKey}}" on {{pin}}.',
    es: '{{device}} tiene "{{key}}" y "{{otherKey}}" en el mismo pin, {{pin}}.',
  },
  twoSenders: {
    en: "{{a}} and {{b}} both send to the chip's one serial input, and would garble each other.",
    es: "{{a}} y {{b}} envían a la única entrada serie del chip, y sus datos se mezclarían.",
  },
  twoSendersRemedy: {
    en: "Keep one sender, and send every message from it.",
    es: "Deja un solo emisor, y envía desde él todos los mensajes.",
  },
  voltageAndLevel: {
    en: "{{a}} and {{b}} would give {{pin}} both a voltage and a digital signal.",
    es: "{{a}} y {{b}} darían a {{pin}} a la vez un voltaje y una señal digital.",
  },
  twoVoltages: {
    en: "{{a}} and {{b}} both put a voltage on {{pin}}.",
    es: "Tanto {{a}} como {{b}} ponen una tensión en {{pin}}.",
  },
  twoDrivers: {
    en: "{{a}} and {{b}} both drive {{pin}}: two outputs fight when one is high and one is low.",
    es: "Tanto {{a}} como {{b}} imponen un nivel en {{pin}}: dos salidas chocan cuando una está en alto y la otra en bajo.",
  },
  driverAndSwitch: {
    en: "{{driver}} drives {{pin}} at all times, so the two outputs fight when {{contact}} ties it to {{rail}}.",
    es: "{{driver}} impone siempre un nivel en {{pin}}, así que las dos salidas chocan cuando {{contact}} lo conecta a {{rail}}.",
  },
  bothRails: {
    en: "{{first}} ties {{pin}} to {{firstRail}} and {{second}} ties it to {{secondRail}}: together they fight, and short the supply.",
    es: "{{first}} conecta {{pin}} a {{firstRail}} y {{second}} lo conecta a {{secondRail}}: juntos chocan, y cortocircuitan la alimentación.",
  },
  bothRailsRemedy: {
    en: "Wire both to the same side, or move one of them to a free pin.",
    es: "Conecta los dos al mismo lado, o pasa uno de ellos a un pin libre.",
  },
  sharedByAlias: {
    en: "another entry shares this one through a YAML alias, and would change with it",
    es: "otra entrada comparte esta mediante un alias de YAML, y cambiaría con ella",
  },
  sharedByAliasRemedy: {
    en: "Make this change in the scenario's text.",
    es: "Haz este cambio en el texto del escenario.",
  },
} as const satisfies Templates;
