// Words for the types of device. Any that is missing here is shown as the device's own English.
import { dictionary, language } from "../i18n/language.js";
import { SPANISH } from "./part-spanish.js";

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
