import { dictionary } from "../i18n/language.js";

export const t = dictionary({
  en: {
    board: "Board",
    edit: "Edit wiring",
    done: "Done",
    reset: "Reset the chip",
    levels: { high: "high", low: "low", floating: "floating", analog: "analog", unused: "unused" },
    pin: (pin: string) => `Pin ${pin}`,
    lead: (name: string, pin: string | null) => `Wire of ${name}: ${pin ?? "not wired"}`,
    press: (name: string) => `Press ${name}`,
    pulse: (name: string) => `Pulse ${name}`,
    select: (name: string) => `Select ${name}`,
    sendTo: (name: string) => `Text for ${name} to send`,
    send: "Send",
    text: "text to send",
    notWired: "not wired",
    parts: "Add a part",
    add: (kind: string) => `Add: ${kind}`,
    another: "Add a part",
    name: "Name",
    nameAbout: "What the scenario calls it",
    pointAtField: "Point at a field to see what it means.",
    remove: "Remove",
    inUse: (name: string) => `The scenario's steps, probes or checks name ${name}.`,
    removeAll: "Remove those too",
    keep: "Keep it",
    unsettled: "Run or discard your edits to this file in the Code tab, and then wire again.",
    howToWire:
      "Drag a part's dot to a pin, or choose one and then the other. Choose a part to change it.",
    choosePin: (name: string) => `Choose a pin for ${name}. Esc cancels.`,
    chooseLead: (pin: string) => `Choose a part's dot for ${pin}. Esc cancels.`,
    needsWire: (name: string) =>
      `${name} joins the circuit once it is wired: drag its dot to a pin.`,
    needsAnalog: (part: string, pin: string) =>
      `${part} gives a voltage, and ${pin} reads only 0 or 1. Wire it to one of A0 to A5.`,
    needsDigital: (part: string, pin: string) =>
      `${part} is digital, and ${pin} only measures voltages. Wire it to one of D0 to D15.`,
    fights: (part: string, pin: string, other: string) =>
      `${other} already drives ${pin}. With ${part} there too, one would pull high while the other pulls low: a short circuit.`,
    floats: (part: string, pin: string) =>
      `${pin} floats: nothing sets its level while ${part} is open, so it reads noise.`,
    notOutput: (part: string, pin: string) =>
      `${pin} is not an output, so it cannot drive ${part}.`,
    shorted: (part: string, pin: string) => `${pin} is an output, and ${part} drives it too.`,
    wrongPull: (part: string, pin: string) =>
      `${pin} reads the same whether or not ${part} is pressed.`,
    hangs: "The firmware is stuck in code that does not return.",
    remedy: "Use",
    hint: "Show a hint",
  },
  es: {
    board: "Placa",
    edit: "Editar cableado",
    done: "Listo",
    reset: "Reiniciar el chip",
    levels: {
      high: "alto",
      low: "bajo",
      floating: "flotante",
      analog: "analógico",
      unused: "sin usar",
    },
    pin: (pin) => `Pin ${pin}`,
    lead: (name, pin) => `Cable de ${name}: ${pin ?? "sin conectar"}`,
    press: (name) => `Pulsar ${name}`,
    pulse: (name) => `Dar un pulso con ${name}`,
    select: (name) => `Seleccionar ${name}`,
    sendTo: (name) => `Texto que enviará ${name}`,
    send: "Enviar",
    text: "texto a enviar",
    notWired: "sin conectar",
    parts: "Agregar un componente",
    add: (kind) => `Agregar: ${kind}`,
    another: "Agregar otro",
    name: "Nombre",
    nameAbout: "Cómo se llama en el escenario",
    pointAtField: "Señala un campo para ver qué significa.",
    remove: "Quitar",
    inUse: (name) => `Hay pasos, sondas o comprobaciones del escenario que usan ${name}.`,
    removeAll: "Quitarlos también",
    keep: "Conservarlo",
    unsettled:
      "Ejecuta o descarta tus cambios de este archivo en la pestaña Código, y vuelve a cablear.",
    howToWire:
      "Arrastra el punto de un componente a un pin, o elige uno y luego el otro. Elige un componente para cambiarlo.",
    choosePin: (name) => `Elige un pin para ${name}. Esc cancela.`,
    chooseLead: (pin) => `Elige el punto de un componente para ${pin}. Esc cancela.`,
    needsWire: (name) => `${name} entra en el circuito al conectarlo: arrastra su punto a un pin.`,
    needsAnalog: (part, pin) =>
      `${part} entrega un voltaje, y ${pin} solo lee 0 o 1. Conéctalo a un pin de A0 a A5.`,
    needsDigital: (part, pin) =>
      `${part} es digital, y ${pin} solo mide voltajes. Conéctalo a un pin de D0 a D15.`,
    fights: (part, pin, other) =>
      `${other} ya fija el nivel de ${pin}. Si ${part} también lo hace, uno lo pondría en alto y el otro en bajo: un cortocircuito.`,
    floats: (part, pin) =>
      `${pin} flota: nada fija su nivel mientras ${part} está abierto, así que lee ruido.`,
    notOutput: (part, pin) => `${pin} no es una salida, así que no puede activar ${part}.`,
    shorted: (part, pin) => `${pin} es una salida, y ${part} también fija su nivel.`,
    wrongPull: (part, pin) => `${pin} lee lo mismo con ${part} pulsado que suelto.`,
    hangs: "El firmware está atascado en código que no retorna.",
    remedy: "Usa",
    hint: "Ver una pista",
  },
});
