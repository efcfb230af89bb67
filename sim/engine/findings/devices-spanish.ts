// The findings about PWM and about the timing of devices.
import { ECHO_MS_PER_CM } from "../../../devices/ultrasonic.js";
import type { DeviceCode } from "./evidence.js";
import type { Figures, FindingTexts } from "./texts.js";

const happened = (count: number, { number }: Figures): string =>
  `Ocurrió ${count === 1 ? "una vez" : `${number(count)} veces`}.`;

function holder(label: string): string {
  if (label === "mask") return "una sección crítica";
  if (label === "main") return "el programa principal";
  return label.startsWith("irq:") ? `la ISR de ${label.slice(4)}` : `el manejador de «${label}»`;
}

const meanwhile = (heldBy: string | undefined): string =>
  heldBy === undefined ? "" : ` Mientras tanto, ${holder(heldBy)} tenía la CPU.`;

export const devicesInSpanish: Pick<FindingTexts, DeviceCode> = {
  "pin-held-by-pwm": ({ pin }) => ({
    title: "El PWM ocupa el pin",
    message: `El firmware escribió en ${pin} mientras el PWM funcionaba en él. El temporizador gobierna el pin, así que la escritura no hizo nada.`,
    remedy: `Llama antes a hal.pwm.stop("${pin}"), o fija el nivel con un ciclo de trabajo de 0 o 1.`,
  }),

  "pulse-too-short": ({ device, widthMs, limitMs, count }, f) => ({
    title: "Pulso demasiado corto",
    message: `${device} ignoró un pulso de ${f.time(widthMs)}: necesita uno de ${f.time(limitMs)} como mínimo. ${happened(count, f)}`,
    remedy: "Espera ese tiempo con hal.delay() entre la escritura del 1 y la del 0.",
  }),

  "lcd-shared": ({ device, heldBy = "main", count }, f) => ({
    title: "LCD escrito desde dos lugares",
    message: `Mientras otro código escribía en ${device}, ${holder(heldBy)} lo interrumpió y escribió también. El LCD tiene un solo bus y un solo cursor, así que las dos escrituras se mezclaron. ${happened(count, f)}`,
    remedy:
      "Escribe en el LCD desde un solo lugar. Haz que la ISR publique un evento o active una bandera, y dibuja en el bucle.",
  }),

  "lcd-data-order": ({ device }) => ({
    title: "Pines de datos del LCD en otro orden",
    message: `Los medios bytes del arranque llegaron a ${device} con los bits cambiados de sitio, así que no entró en el modo de 4 bits. Interpreta mal todo lo que sigue.`,
    remedy:
      "El bit 0 de cada medio byte debe ir a DB4, y el bit 3 a DB7. Comprueba que el cableado y el firmware tienen los cuatro pines de datos en el mismo orden.",
  }),

  "lcd-busy": ({ device, afterMs, busyMs, count }, f) => ({
    title: "El LCD seguía ocupado",
    message: `${device} estuvo ocupado ${f.time(busyMs)}, y el firmware le escribió tras solo ${f.time(afterMs)}. Ese medio byte se perdió, y los siguientes pueden quedar mal emparejados. ${happened(count, f)}`,
    remedy:
      "Espera 15 ms tras el encendido, 4,1 ms y luego 100 µs tras las dos primeras instrucciones «function set», 1,52 ms tras borrar o volver al inicio, y 37 µs tras cualquier otro byte.",
  }),

  "lcd-eight-bit": ({ device, count }, f) => ({
    title: "LCD en modo de 8 bits",
    message: `${device} está cableado para 4 bits, pero estaba en modo de 8 bits, y tomó medio carácter por uno entero. ${happened(count, f)}`,
    remedy:
      "Empieza con los medios bytes sueltos 3, 3, 3 y 2. Luego envía la instrucción «function set» 0x28, no 0x38. Comprueba que el bit 0 de cada medio byte va a DB4.",
  }),

  "lcd-off": ({ device, afterMs }, f) => ({
    title: "LCD sin encender",
    message: `El firmware escribió texto en ${device}. ${f.time(afterMs)} después la pantalla seguía sin encenderse, así que no mostraba nada.`,
    remedy:
      "Envía la instrucción 0x0C tras la de «function set». Si ya lo haces, comprueba que la mitad alta de cada byte va primero.",
  }),

  "servo-signal": ({ device, widthMs, periodMs, count }, f) => ({
    title: "No es una señal de servo",
    message: `${device} recibió un pulso de ${f.time(widthMs)}, ${f.time(periodMs)} después del anterior. Necesita uno cada 20 ms, más o menos, con un ancho entre su minPulse y su maxPulse. ${happened(count, f)}`,
    remedy:
      "Llama a hal.pwm.write(pin, pulsoMs / 20, 50). Sin el tercer argumento, la frecuencia es de 1000 Hz.",
  }),

  "servo-jitter": ({ device, widthMs, nextMs, heldBy, count }, f) => ({
    title: "El servo tiembla",
    message: `El firmware terminó tarde un pulso para ${device}: duró ${f.time(widthMs)}, y el siguiente ${f.time(nextMs)}. El servo da un tirón con cada pulso así.${meanwhile(heldBy)} ${happened(count, f)}`,
    remedy:
      "Deja que el hardware genere los pulsos, con hal.pwm.write(). O termínalos en la ISR más urgente, y acorta las secciones críticas.",
  }),

  "display-flicker": ({ device, darkMs, limitMs, heldBy, count }, f) => ({
    title: "El visualizador parpadea",
    message: `Un dígito de ${device} estuvo apagado ${f.time(darkMs)}, y el ojo solo lo retiene ${f.time(limitMs)}.${meanwhile(heldBy)} ${happened(count, f)}`,
    remedy:
      "Enciende el dígito siguiente cada pocos milisegundos desde la ISR de un temporizador, y hazla más urgente que cualquier ISR larga.",
  }),

  "encoder-bounce": ({ device, count }, f) => ({
    title: "Rebote del codificador",
    message: `Los contactos de ${device} rebotan. El firmware solo atiende a un flanco de un pin, y por eso tomó un rebote por un paso. ${happened(count, f)} Ningún número de los que muestra coincide con la posición de la perilla.`,
    remedy:
      "Interrumpe en los dos flancos de los dos pines. Cuenta cada cambio de los dos niveles anteriores a los dos nuevos, para que un rebote se deshaga solo. Cuatro cambios son un paso.",
  }),

  "encoder-read-late": ({ device, lateMs, limitMs, heldBy, count }, f) => ({
    title: "Codificador leído tarde",
    message: `El firmware leyó ${device} ${f.time(lateMs)} después de un flanco, pero el flanco siguiente había llegado tras ${f.time(limitMs)}. Así un paso se pierde, o se cuenta al revés.${meanwhile(heldBy)} ${happened(count, f)}`,
    remedy: "Lee el codificador en la ISR de su pin, y hazla más urgente que cualquier ISR larga.",
  }),

  "echo-timed-late": ({ device, lateMs, heldBy, count }, f) => ({
    title: "Eco medido tarde",
    message: `El firmware vio un flanco del eco de ${device} con ${f.time(lateMs)} de retraso, lo que equivale a ${f.number(lateMs / ECHO_MS_PER_CM)} cm. Un final tardío alarga la medida, y un inicio tardío la acorta.${meanwhile(heldBy)} ${happened(count, f)}`,
    remedy:
      "Anota el instante de los dos flancos en la ISR del pin del eco, y hazla más urgente que cualquier ISR larga.",
  }),
};
