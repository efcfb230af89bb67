// Words for the types of device. Any that is missing here is shown as the device's own English.
import { dictionary, language } from "../i18n/language.js";

/** By the English text of a device kind. */
export const SPANISH = new Map([
  ["Pushbutton", "Pulsador"],
  ["Tied to ground while pressed", "Unido a tierra mientras se pulsa"],
  ["How long the contacts chatter", "Cuánto rebotan los contactos"],
  ["What the other leg is wired to", "Adónde va la otra pata"],
  ["Pulse source", "Fuente de pulsos"],
  ["Idles low, pulses high", "En bajo en reposo, con pulsos en alto"],
  ["If wired, a pulse lasts until this rises", "Si se conecta, el pulso dura hasta que esto sube"],
  ["Of each pulse", "De cada pulso"],
  ["Temperature sensor", "Sensor de temperatura"],
  ["0.5 V plus 10 mV for each °C", "500 mV más 10 mV por cada °C"],
  ["Pulses high after each conversion", "Da un pulso tras cada conversión"],
  ["Held low while it is too hot", "En bajo mientras hay demasiado calor"],
  ["At the start", "Al comienzo"],
  ["Of conversions", "De las conversiones"],
  ["The alert's", "El de la alerta"],
  ["Smoke detector", "Detector de humo"],
  ["Low while there is smoke, else high", "En bajo si hay humo; si no, en alto"],
  ["0.3 V in clean air, 3.3 V at 100%", "300 mV con aire limpio, 3300 mV al 100 %"],
  ["Trips at", "Se dispara con"],
  ["Serial sender", "Emisor serie"],
  ["Speed", "Velocidad"],
  ["Waits until each byte has been read", "Espera a que se lea cada byte"],
  ["Lit while driven high", "Se enciende con la salida en alto"],
  ["How it is drawn", "Cómo se dibuja"],
  ["Buzzer", "Zumbador"],
  ["Sounds while driven high", "Suena con la salida en alto"],
  ["Relay", "Relé"],
  ["Closed while driven high", "Se cierra con la salida en alto"],
  ["Of the contacts", "De los contactos"],
  ["LED", "LED"],
  ["Has its own pull resistor", "Tiene su propia resistencia de pull-up o pull-down"],
  ["Switch", "Interruptor"],
  ["Tied to ground while closed", "Unido a tierra mientras está cerrado"],
  ["Potentiometer", "Potenciómetro"],
  ["0 V at 0%, 3.3 V at 100%", "0 mV al 0 %, 3300 mV al 100 %"],
  ["Rotary encoder", "Codificador rotatorio"],
  ["Falls first in a positive turn", "Baja primero en un giro positivo"],
  ["Falls first in a negative turn", "Baja primero en un giro negativo"],
  ["Servo", "Servo"],
  ["Takes a pulse every 20 ms", "Recibe un pulso cada 20 ms"],
  ["The pulse for 0°", "El pulso para 0°"],
  ["The pulse for 180°", "El pulso para 180°"],
  ["Ultrasonic ranger", "Sensor de ultrasonidos"],
  ["A pulse of 10 µs starts a measurement", "Un pulso de 10 µs inicia una medición"],
  ["High for 58 µs a centimetre", "En alto 58 µs por centímetro"],
  ["Seven-segment display", "Visualizador de 7 segmentos"],
  [
    "Segments a to g, and then the point. Each is lit while driven high",
    "Los segmentos de a a g, y luego el punto. Cada uno se enciende con la salida en alto",
  ],
  [
    "The leftmost digit first. Each is lit while driven low",
    "Primero el dígito de la izquierda. Cada uno se enciende con la salida en bajo",
  ],
  ["Character LCD", "Pantalla LCD"],
  [
    "Low for an instruction, high for a character",
    "En bajo para una instrucción, en alto para un carácter",
  ],
  ["A nibble is taken as it falls", "Al bajar, se toman los cuatro bits"],
  ["DB4 to DB7", "De DB4 a DB7"],
  ["Characters in a row", "Caracteres por fila"],
  ["1, 2 or 4", "1, 2 o 4"],
  ["Custom device", "Dispositivo propio"],
]);

export function translated(about: string): string {
  return (language.value === "es" && SPANISH.get(about)) || about;
}

/** Their value or their text says it all. */
const WORDLESS = Object.fromEntries(
  ["potentiometer", "encoder", "servo", "ultrasonic", "sevenSegment", "lcd"].map(
    (type): [string, [string, string]] => [type, ["", ""]],
  ),
);

const stateLabels = dictionary<Record<string, [idle: string, active: string]>>({
  en: {
    any: ["idle", "active"],
    button: ["released", "pressed"],
    led: ["off", "lit"],
    buzzer: ["silent", "sounding"],
    relay: ["off", "on"],
    smoke: ["", "smoke"],
    temperature: ["", "alert"],
    serial: ["idle", "sending"],
    switch: ["open", "closed"],
    ...WORDLESS,
  },
  es: {
    any: ["en reposo", "activo"],
    button: ["suelto", "pulsado"],
    led: ["apagado", "encendido"],
    buzzer: ["en silencio", "sonando"],
    relay: ["apagado", "encendido"],
    smoke: ["", "humo"],
    temperature: ["", "alerta"],
    serial: ["en reposo", "enviando"],
    switch: ["abierto", "cerrado"],
    ...WORDLESS,
  },
});

export function stateLabel(type: string, active: boolean): string {
  return (stateLabels()[type] ?? stateLabels().any)?.[Number(active)] ?? "";
}
