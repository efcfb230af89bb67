import { deadlineMissedInSpanish } from "../checks/spanish.js";
import { devicesInSpanish } from "./devices-spanish.js";
import type { Evidence, MayBeUnfinished } from "./evidence.js";
import type { Figures, FindingTexts, InjectedText } from "./texts.js";

const times = (count: number, { number }: Figures): string =>
  count === 1 ? "una vez" : `${number(count)} veces`;

function who(label: string): string {
  if (label === "main") return "El programa principal";
  return label.startsWith("irq:") ? `La ISR de ${label.slice(4)}` : `El manejador de «${label}»`;
}

function worst(ms: number, { unfinished }: MayBeUnfinished, { time }: Figures): string {
  if (unfinished === "ongoing") return `${time(ms)} hasta ahora (no ha terminado)`;
  return `${time(ms)}${unfinished ? ", hasta que lo cortó un reinicio o un fallo" : " en el peor caso"}`;
}

function stormRemedy(line: string, trigger: string | undefined): string {
  const empty =
    '"empty" repite su petición mientras no se esté enviando nada. Cuando a la ISR no le quede nada que enviar, desactiva esa causa con hal.uart.interruptOn().';
  const received =
    '"received" repite su petición mientras haya un byte sin leer: léelo en la ISR con hal.uart.receive().';
  if (trigger === "empty") return empty;
  if (trigger === "received+empty") return `${empty} ${received}`;
  if (trigger === "received" || trigger === "both") {
    return `${received} Si la ISR ya lo hace, acórtala o baja los baudios.`;
  }
  if (trigger === "sent") return "Acorta la ISR o baja los baudios.";
  if (trigger === "low" || trigger === "high") {
    return "Un disparo por nivel se repite mientras dure el nivel: confirma la petición al dispositivo en la ISR, deshabilita la línea o dispara por flanco.";
  }
  if (trigger)
    return "Los flancos llegan demasiado deprisa para esta ISR. Acórtala o frena su fuente.";
  if (line === "worker") {
    return "El worker repite su petición mientras haya un resultado sin recoger: recógelo en la ISR con hal.worker.take().";
  }
  if (line === "adc")
    return "Inicia cada conversión desde un temporizador, no en cuanto acaba la anterior.";
  return /^(tick|timer)/.test(line)
    ? "Acorta la ISR o alarga su período."
    : "Llama menos veces a hal.irq.pend(). Una ISR que pide su propia línea se repite de inmediato.";
}

const BOUNCED: Record<Evidence["contact-bounce"]["how"], string> = {
  repeated: "Al pulsar o soltar una sola vez, el firmware actuó varias veces",
  "on-release": "Al soltar, el firmware actuó como si se hubiera pulsado",
  "on-press": "Al pulsar, el firmware actuó como si se hubiera soltado",
};

export const injectedInSpanish: InjectedText = ({ title, message, remedy }, stall) => ({
  title,
  message: `${message} La causa es una demora inyectada de ${stall}, no una línea del firmware.`,
  remedy: `Una demora representa un trabajo que se cuelga o tarda demasiado. Si a tu código le puede pasar: ${remedy}`,
});

export const spanish: FindingTexts = {
  ...devicesInSpanish,

  "floating-input": ({ pin, count, readAs }, f) =>
    pin.startsWith("A") && !readAs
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

  "no-such-interrupt": ({ interrupt }) => ({
    title: "attachInterrupt() no hace nada",
    message:
      interrupt < 0
        ? "Este pin no tiene interrupción, así que la ISR no se ejecutará nunca. En un Uno solo la tienen los pines 2 y 3."
        : `No existe la interrupción ${interrupt}, así que la ISR no se ejecutará nunca. El primer argumento no es un pin: es 0 para el pin 2, y 1 para el pin 3.`,
    remedy:
      "Conecta la señal al pin 2 o al 3, y pasa digitalPinToInterrupt(2) o digitalPinToInterrupt(3) como primer argumento.",
  }),

  "missing-trigger": ({ pin }) => ({
    title: "ISR sin disparo",
    message: `${pin} tiene una ISR pero ningún disparo, así que nada de lo que pase en el pin puede ejecutarla.`,
    remedy: `Llama a hal.gpio.interruptOn("${pin}", "falling"), o con el disparo que convenga al dispositivo.`,
  }),

  "isr-replaced": ({ line, earlier, count }, f) => ({
    title: "ISR sustituida",
    message: `${line} ya tenía una ISR, asociada en ${earlier}. Cada línea tiene una sola, así que esta llamada la sustituyó y la anterior ya no se ejecuta. Ocurrió ${times(count, f)}.`,
    remedy:
      "Da a cada controlador su propia línea, o asocia una sola ISR que haga el trabajo de ambos.",
  }),

  "baud-mismatch": ({ baud, remoteBaud, count }, f) => ({
    title: "Los baudios no coinciden",
    message: `El chip va a ${f.number(baud)} baudios y el equipo a ${f.number(remoteBaud)}. Un receptor muestrea a su propio ritmo, así que un carácter se corrompió ${times(count, f)}.`,
    remedy: `Llama a hal.uart.baud(${Math.round(remoteBaud)}) al arrancar, o cambia el baud del equipo. No pueden diferir en más de un 5 %, más o menos.`,
  }),

  "watchdog-not-stopped": ({ count }, f) => ({
    title: "El watchdog no se detuvo",
    message: `El firmware llamó a hal.watchdog.stop() ${times(count, f)}, y el watchdog lo ignoró. A un watchdog iwdg solo lo detiene un reinicio.`,
    remedy:
      "Divide el trabajo largo y aliméntalo entre las partes, o llama antes a hal.watchdog.start() con un plazo mayor.",
  }),

  "shared-adc": ({ pin, other, count }, f) => ({
    title: "ADC compartido",
    message: `Este código pidió ${pin}, pero una conversión de ${other} ocupó el conversor antes de que tuviera su resultado. El chip tiene uno solo. Ocurrió ${times(count, f)}.`,
    remedy:
      "Usa el ADC desde un solo sitio, y recoge cada resultado antes de iniciar otra conversión. O pon hal.adc.read() dentro de hal.irq.critical().",
  }),

  "adc-not-ready": ({ pin, count }, f) => ({
    title: "El resultado del ADC no estaba listo",
    message: `El firmware recogió el resultado mientras ${pin} aún se convertía, y obtuvo el de la conversión anterior. Ocurrió ${times(count, f)}.`,
    remedy: "Recoge el resultado en la ISR de adc, o usa hal.adc.read(), que lo espera.",
  }),

  "hidden-edge": ({ pin, count }, f) => ({
    title: "Flanco oculto",
    message: `Un segundo dispositivo activó ${pin} mientras otro aún lo mantenía activo. Eso no produce ningún flanco, así que no hubo interrupción, y el firmware no leyó el pin. Ocurrió ${times(count, f)}.`,
    remedy:
      "Sigue comprobando todos los dispositivos mientras el pin esté activo, o da a cada uno su propio pin.",
  }),

  "contact-bounce": ({ device, count, how }, f) => ({
    title: "Rebote de contactos",
    message: `Los contactos de ${device} rebotan. ${BOUNCED[how]}. Un rebote se tomó por real ${times(count, f)}.`,
    remedy:
      "Acepta un nivel solo cuando lleve estable unos 20 ms. Los contactos también rebotan al soltar, así que vigila los dos flancos.",
  }),

  "lost-update": ({ variable, count, unmaskedAt }, f) => ({
    title: "Actualización perdida",
    message: `Una ISR cambió ${variable} entre su lectura y su escritura, y ese cambio se sobrescribió. Ocurrió ${times(count, f)}.`,
    remedy: unmaskedAt
      ? `El código sí enmascara, pero el unmask de ${unmaskedAt} termina antes de tiempo la sección crítica: la máscara es un solo bit, no un contador. Usa ahí hal.irq.critical(), que la deja como estaba.`
      : "Pon la lectura y la escritura dentro de un mismo hal.irq.critical(), o haz que la ISR publique un evento para que solo escriba el bucle.",
  }),

  "torn-read": ({ variable, count }, f) => ({
    title: "Lectura partida",
    message: `${variable} tiene 64 bits, y la CPU mueve 32 cada vez. Llegó una interrupción entre las dos mitades, así que una lectura obtuvo una mitad del valor antiguo y otra del nuevo: un valor que nunca se guardó. Ocurrió ${times(count, f)}.`,
    remedy:
      "Fuera de la ISR, lee y escribe esa variable solo entre hal_irq_save() y hal_irq_restore(). volatile no hace que un acceso sea atómico.",
  }),

  "missing-volatile": ({ variable }) => ({
    title: "Falta volatile",
    message: `Una ISR cambió ${variable}, y este bucle no lo vio. El compilador no sabe nada de las interrupciones, así que guarda una copia de ${variable} y no vuelve a leerla en cada vuelta.`,
    remedy: `Declara ${variable} como volatile, para que cada lectura del código fuente sea una lectura de la memoria.`,
  }),

  "lost-wakeup": ({ queue, sleptMs, count, ...e }, f) => ({
    title: "Despertar perdido",
    message: `La CPU se durmió ${times(count, f)} con un evento esperando en la cola «${queue}», y ${e.unfinished === "ongoing" ? "lleva dormida" : "durmió"} ${worst(sleptMs, e, f)}. Una interrupción ya atendida no la despierta.`,
    remedy:
      "Comprueba que la cola está vacía y llama a hal.sleep() dentro de un mismo hal.irq.critical(). Una petición despierta a la CPU aunque esté enmascarada.",
  }),

  "interrupt-storm": ({ line, entries, lengthMs, share, trigger }, f) => ({
    title: "Tormenta de interrupciones",
    message: `La ISR de ${line} se ejecutó ${times(entries, f)} en ${f.time(lengthMs)}. Las ISR ocuparon el ${f.number(100 * share)} % de la CPU y al bucle le quedó poco o nada.`,
    remedy: stormRemedy(line, trigger),
  }),

  "never-returns": ({ running, lengthMs, language }, f) =>
    running === "main"
      ? {
          title: "El arranque no termina",
          message: `El arranque lleva ${f.time(lengthMs)} en esta sentencia, así que ${language === "arduino" ? "loop()" : "el resto de main"} no se ha ejecutado.`,
          remedy:
            "Comprueba que este bucle o espera puede terminar. Si es el bucle principal, pon antes el código que lo sigue.",
        }
      : {
          title: running.startsWith("irq:") ? "La ISR no termina" : "El manejador no termina",
          message: `${who(running)} empezó hace ${f.time(lengthMs)} y no ha terminado. Hasta entonces el bucle no puede hacer nada más.`,
          remedy:
            "Comprueba que el bucle o la espera de esta línea puede terminar: mira su condición y su contador. Si el trabajo es de verdad tan largo, divídelo en trozos.",
        },

  "heavy-isr": ({ line, longestMs, limitMs, count, ...e }, f) => ({
    title: "ISR pesada",
    message: `La ISR de ${line} duró más de ${f.time(limitMs)} ${times(count, f)}, y ${worst(longestMs, e, f)}. Mientras tanto esperan el bucle y toda interrupción que no sea más urgente.`,
    remedy:
      "Haz que la ISR publique un evento y termine. El trabajo, las esperas y las impresiones van en su manejador.",
  }),

  "long-critical-section": ({ longestMs, limitMs, count, ...e }, f) => ({
    title: "Sección crítica larga",
    message: `Las interrupciones estuvieron enmascaradas más de ${f.time(limitMs)} ${times(count, f)}, y ${worst(longestMs, e, f)}. Mientras tanto no se ejecuta ninguna ISR, y cada línea recuerda una sola petición.`,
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
      message: `${e.line} perdió ${f.number(e.lost)} de sus ${f.number(e.raised)} peticiones, porque solo puede tener una pendiente. ${e.harmless ? `De ellas, ${f.number(e.harmless)} no costaron nada, como el rebote de un contacto. En la primera pérdida importante` : "En la primera pérdida"}, ${cause}.`,
      remedy,
    };
  },

  "uart-overrun": ({ overruns, read }, f) => ({
    title: "Desbordamiento de la UART",
    message: `La UART guarda un solo byte, y el siguiente lo sobrescribió ${times(overruns, f)}. Bytes que leyó el firmware: ${f.number(read)}.`,
    remedy:
      'Lee cada byte en la ISR de uart, con hal.uart.interruptOn("received"), y guárdalo en una cola. O activa el control de flujo del emisor.',
  }),

  "over-budget": ({ type, longestMs, budgetMs, count, ...e }, f) => ({
    title: "Manejador fuera de presupuesto",
    message: `El manejador de «${type}» superó su presupuesto de ${f.time(budgetMs)} ${times(count, f)}, y ${e.unfinished === "ongoing" ? "lleva" : "tardó"} ${worst(longestMs, e, f)}. Hasta que termina no se atiende ningún otro evento.`,
    remedy:
      "Divide el trabajo en trozos que publiquen cada uno el siguiente, o delégalo en hal.worker (con un Looper, en postAfterWork).",
  }),

  "deadline-missed": deadlineMissedInSpanish,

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

  "queue-overflow": ({ queue, lost, posted, capacity }, f) => ({
    title: "Cola desbordada",
    message: `La cola «${queue}», de capacidad ${f.number(capacity)}, perdió ${f.number(lost)} de sus ${f.number(posted)} eventos. Durante un rato llegaron más deprisa de lo que el bucle los sacaba.`,
    remedy:
      "Da a la cola sitio para la ráfaga más larga, o acelera los manejadores. Si solo importa el último valor, fusiona los eventos.",
  }),

  "not-responding": ({ running, ranMs, waiting, count }, f) => ({
    title: "No responde",
    message: `Una entrada esperó tanto que el programa dejó de responder ${times(count, f)}. ${running === "main" ? "No había ningún manejador en marcha" : `${who(running)} llevaba ${f.time(ranMs)} en marcha`}. Mensajes en espera: ${f.number(waiting)}.`,
    remedy:
      "Saca del bucle el trabajo largo con postAfterWork(), o divídelo en trozos que publiquen cada uno el siguiente.",
  }),

  starvation: ({ type, queue, waitedMs, overtaken, by, unfinished }, f) => ({
    title: "Inanición",
    message: `«${type}» esperó ${f.time(waitedMs)} en la cola «${queue}» mientras se le adelantaban al menos ${f.number(overtaken)} eventos posteriores.${unfinished === "ongoing" ? " Sigue esperando." : unfinished ? " Se perdió antes de que le llegara el turno." : ""}`,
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

  "watchdog-timeout": ({ running, ranMs, timeoutMs, count, longestMs, cause }, f) => ({
    title: "Watchdog vencido",
    message: cause
      ? `main terminó, y no quedó ningún bucle que alimentara el watchdog. La CPU giró en vacío ${f.time(ranMs)} de un plazo de ${f.time(timeoutMs)}. Esto reinició el chip ${times(count, f)}.`
      : `${who(running)} ocupó la CPU ${f.time(ranMs)} de un plazo de ${f.time(timeoutMs)}${longestMs ? `, en ejecuciones de hasta ${f.time(longestMs)}` : ""}, y nada alimentó el watchdog. Esto reinició el chip ${times(count, f)}.`,
    remedy: cause
      ? "El firmware no debe terminar nunca. Acaba main con runLoop(), o con un bucle tuyo que alimente el watchdog."
      : running === "main"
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

  "output-lost": ({ characters, cause, count }, f) => ({
    title: "Salida perdida en un reinicio",
    message: `Un reinicio borró salida serie que aún no había salido del chip. Ocurrió ${times(count, f)}. Caracteres perdidos en el peor caso: ${f.number(characters)}.`,
    remedy:
      cause === "software"
        ? "Espera a que salga el último carácter antes de llamar a hal.reset(): llama a flush() del BufferedSerial, o usa hal.print()."
        : "Las últimas líneas impresas no son lo último que se ejecutó. Llama a flush() tras un mensaje que deba salir, o usa hal.print().",
  }),
};
