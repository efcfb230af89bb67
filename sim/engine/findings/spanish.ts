import type { Figures, Phrasebook } from "./phrasebook.js";

const times = (count: number, { number }: Figures): string =>
  count === 1 ? "una vez" : `${number(count)} veces`;

function who(label: string): string {
  if (label === "main") return "El programa principal";
  return label.startsWith("irq:") ? `La ISR de ${label.slice(4)}` : `El manejador de «${label}»`;
}

export const spanish: Phrasebook = {
  "floating-input": ({ pin, count }, f) =>
    pin.startsWith("A")
      ? {
          title: "Entrada flotante",
          message: `${pin} se leyó ${times(count, f)}, pero no tiene nada conectado. Lo que da es ruido.`,
          remedy: `Conecta el sensor a ${pin}, o lee el pin al que está conectado.`,
        }
      : {
          title: "Entrada flotante",
          message: `Nada mantenía ${pin} en alto ni en bajo, y el firmware tomó su ruido por un nivel o un flanco real ${times(count, f)}.`,
          remedy: `Revisa el cableado y activa una resistencia interna. Un botón a tierra necesita hal.gpio.mode("${pin}", "pullup").`,
        },

  "pin-not-output": ({ pin, count }, f) => ({
    title: "El pin no es una salida",
    message: `El firmware escribió un 1 en ${pin} ${times(count, f)}, pero el pin no es una salida, así que no activa nada.`,
    remedy: `Llama a hal.gpio.mode("${pin}", "output") al arrancar.`,
  }),

  "missing-isr": ({ line, raised }, f) => ({
    title: "Interrupción sin ISR",
    message: `${line} pidió una interrupción ${times(raised, f)}, pero no tiene ninguna ISR asociada. Una petición así no ejecuta nada ni despierta a la CPU.`,
    remedy: `Llama a hal.irq.attach("${line}", isr). Si solo debe despertar a la CPU, basta una función vacía.`,
  }),

  "missing-trigger": ({ pin }) => ({
    title: "ISR sin disparo",
    message: `${pin} tiene una ISR pero ningún disparo, así que nada de lo que pase en el pin puede ejecutarla.`,
    remedy: `Llama a hal.gpio.interruptOn("${pin}", "falling"), o con el disparo que convenga al dispositivo.`,
  }),

  "lost-update": ({ variable, count }, f) => ({
    title: "Actualización perdida",
    message: `Una ISR cambió ${variable} entre su lectura y su escritura, y ese cambio se sobrescribió. Ocurrió ${times(count, f)}.`,
    remedy:
      "Pon la lectura y la escritura dentro de un mismo hal.irq.critical(), o haz que la ISR publique un evento para que solo escriba el bucle.",
  }),

  "lost-wakeup": ({ queue, sleptMs, count }, f) => ({
    title: "Despertar perdido",
    message: `La CPU se durmió ${times(count, f)} con un evento esperando en la cola «${queue}», y durmió ${f.time(sleptMs)} en el peor caso. Una interrupción ya atendida no la despierta.`,
    remedy:
      "Comprueba que la cola está vacía y llama a hal.sleep() dentro de un mismo hal.irq.critical(). Una petición despierta a la CPU aunque esté enmascarada.",
  }),

  "interrupt-storm": ({ line, entries, lengthMs, share }, f) => ({
    title: "Tormenta de interrupciones",
    message: `La ISR de ${line} se ejecutó ${times(entries, f)} en ${f.time(lengthMs)}. Las ISR ocuparon el ${f.number(100 * share)} % de la CPU y al bucle le quedó poco o nada.`,
    remedy:
      line === "worker"
        ? "El worker repite su petición mientras haya un resultado sin recoger: recógelo en la ISR con hal.worker.take()."
        : /^(tick|timer|soft|adc)/.test(line)
          ? "Acorta la ISR o reduce sus peticiones: un período más largo o una fuente más lenta."
          : "Un disparo por nivel se repite mientras dure el nivel: confirma la petición al dispositivo en la ISR, deshabilita la línea o dispara por flanco. Si la fuente es de verdad tan rápida, baja su ritmo.",
  }),

  "heavy-isr": ({ line, longestMs, limitMs, count }, f) => ({
    title: "ISR pesada",
    message: `La ISR de ${line} duró más de ${f.time(limitMs)} ${times(count, f)}, y ${f.time(longestMs)} en el peor caso. Mientras tanto esperan el bucle y toda interrupción que no sea más urgente.`,
    remedy:
      "Haz que la ISR publique un evento y termine. El trabajo, las esperas y las impresiones van en su manejador.",
  }),

  "long-critical-section": ({ longestMs, limitMs, count }, f) => ({
    title: "Sección crítica larga",
    message: `Las interrupciones estuvieron enmascaradas más de ${f.time(limitMs)} ${times(count, f)}, y ${f.time(longestMs)} en el peor caso. Mientras tanto no se ejecuta ninguna ISR, y cada línea recuerda una sola petición.`,
    remedy:
      "Enmascara solo para copiar o actualizar los datos compartidos, y haz fuera el trabajo lento. Comprueba que todos los caminos desenmascaran.",
  }),

  "lost-interrupts": (e, f) => {
    const [cause, remedy] =
      e.heldBy === "isr"
        ? [
            `la ISR de ${e.isr} ocupaba la CPU`,
            e.isr === e.line
              ? "La ISR debe durar menos que el tiempo entre dos peticiones: haz que publique un evento y termine."
              : `Acorta la ISR de ${e.isr}, o dale a ${e.line} más prioridad que a ella.`,
          ]
        : e.heldBy === "mask"
          ? [
              "las interrupciones estaban enmascaradas",
              "Cada sección crítica debe durar menos que el tiempo entre dos peticiones.",
            ]
          : [
              "la línea estaba deshabilitada o aún no tenía ISR",
              "Habilita antes la línea. Para ignorar esas peticiones a propósito, llama a hal.irq.clear() antes de habilitarla.",
            ];
    return {
      title: "Interrupciones perdidas",
      message: `${e.line} perdió ${f.number(e.lost)} de sus ${f.number(e.raised)} peticiones, porque solo puede tener una pendiente. En la primera pérdida, ${cause}.`,
      remedy,
    };
  },

  "over-budget": ({ type, longestMs, budgetMs, count }, f) => ({
    title: "Manejador fuera de presupuesto",
    message: `El manejador de «${type}» superó su presupuesto de ${f.time(budgetMs)} ${times(count, f)}, y tardó ${f.time(longestMs)} en el peor caso. Hasta que termina no se atiende ningún otro evento.`,
    remedy:
      "Divide el trabajo en trozos que publiquen cada uno el siguiente, o delégalo en hal.worker.",
  }),

  "stuck-loop": ({ queue, running, lengthMs, lost }, f) => ({
    title: "Bucle atascado",
    message: `Desde hace ${f.time(lengthMs)}, la cola «${queue}» está llena y ha perdido ${f.number(lost)} eventos. ${who(running)} no ha ${running === "main" ? "sacado ninguno" : "terminado"} en ese tiempo.`,
    remedy:
      running === "main"
        ? "Termina main con runLoop(), o llama a runOnce() en cada vuelta de tu propio bucle. Busca una espera que nunca acabe."
        : "Un manejador debe terminar para que empiece el siguiente. Quítale cualquier bucle sin fin o espera larga. Un watchdog alimentado desde el bucle reiniciaría el chip.",
  }),

  overload: ({ queue, lengthMs, arrivalsPerSecond, handledPerSecond, depth, lost }, f) => ({
    title: "Sobrecarga",
    message: `Desde hace ${f.time(lengthMs)}, la cola «${queue}» recibe ${f.number(arrivalsPerSecond)} eventos por segundo, y el bucle puede atender ${f.number(handledPerSecond)}. No se pone al día. En espera: ${f.number(depth)}; perdidos: ${f.number(lost)}.`,
    remedy:
      "Acelera los manejadores o reduce los eventos: fusiónalos o frena su fuente. Una cola más grande solo retrasa las pérdidas.",
  }),

  starvation: ({ type, queue, waitedMs, overtaken, by }, f) => ({
    title: "Inanición",
    message: `«${type}» esperó ${f.time(waitedMs)} en la cola «${queue}» mientras se le adelantaban al menos ${f.number(overtaken)} eventos posteriores.`,
    remedy:
      by === "other-queues"
        ? "El bucle siempre encuentra antes trabajo en otra cola. Haz que atienda esta de vez en cuando, o corta los eventos que se vuelven a publicar sin parar."
        : "Usa agingMs o maxUrgentInARow en la cola, para que a todo evento le llegue su turno.",
  }),

  "watchdog-fed-in-isr": ({ line, count }, f) => ({
    title: "Watchdog alimentado en una ISR",
    message: `La ISR de ${line} alimentó el watchdog ${times(count, f)}. Las interrupciones siguen aunque el bucle se cuelgue, así que esto puede ocultar un bucle muerto.`,
    remedy: "Alimenta el watchdog solo desde el bucle, entre un manejador y otro.",
  }),

  "watchdog-fed-early": ({ afterMs, count }, f) => ({
    title: "Watchdog alimentado antes de tiempo",
    message: `El watchdog se alimentó ${f.time(afterMs)} después de la vez anterior o de su arranque, antes de abrirse su ventana. Esto reinició el chip ${times(count, f)}.`,
    remedy: "Aliméntalo con un periodo entre windowMs y su plazo, no en cada vuelta del bucle.",
  }),

  "asleep-past-watchdog": ({ timeoutMs, sleptMs, count }, f) => ({
    title: "Dormido al vencer el watchdog",
    message: `La CPU durmió ${f.time(sleptMs)} de un plazo de ${f.time(timeoutMs)}, y el watchdog sigue contando mientras duerme. Esto reinició el chip ${times(count, f)}.`,
    remedy:
      "Despierta el bucle con un tick más corto que el plazo, y alimenta el watchdog cada vez que despierte.",
  }),

  "watchdog-timeout": ({ running, ranMs, timeoutMs, count, longestMs }, f) => ({
    title: "Watchdog vencido",
    message: `${who(running)} ocupó la CPU ${f.time(ranMs)} de un plazo de ${f.time(timeoutMs)}${longestMs ? `, en ejecuciones de hasta ${f.time(longestMs)}` : ""}, y nada alimentó el watchdog. Esto reinició el chip ${times(count, f)}.`,
    remedy:
      running === "main"
        ? "Alimenta el watchdog en cada vuelta del bucle, y haz que el arranque y cada espera duren menos que su plazo."
        : running.startsWith("irq:")
          ? "El bucle no puede alimentar el watchdog mientras las ISR ocupan la CPU. Haz que sean cortas y pocas."
          : longestMs
            ? "Nada alimenta el watchdog entre una ejecución y otra. Si lo llama una ISR u otro manejador, publica su evento en una cola, y aliméntalo desde el bucle después de cada manejador."
            : "Alimenta el watchdog entre un manejador y otro, y haz que todos sean cortos: divide el trabajo largo en trozos que publiquen cada uno el siguiente, o delégalo en hal.worker.",
  }),

  "reset-loop": ({ cause, count, everyMs }, f) => ({
    title: "Bucle de reinicios",
    message: `${cause === "watchdog" ? "El watchdog" : "hal.reset()"} reinició el chip ${times(count, f)} seguidas, más o menos cada ${f.time(everyMs)}. Volver a arrancar no elimina la causa.`,
    remedy:
      cause === "watchdog"
        ? "Corrige la causa del primer reinicio. Si los siguientes tienen otra, busca lo que sobrevive a un reinicio: un nivel que un dispositivo mantiene, o un arranque lento. Un watchdog avr sigue activo a 16 ms tras su propio reinicio, así que configúralo antes que nada."
        : "Consulta hal.resetCause() al arrancar, o cuenta los intentos en hal.retained, y desiste tras unos pocos.",
  }),
};
