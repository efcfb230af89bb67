title: { en: Back-pressure, es: Contrapresión }
about:
  en: A computer sends the alphabet to a slow printer every few seconds. Compare what is printed, and how long the sender takes, under each policy.
  es: Un equipo envía el alfabeto a una impresora lenta cada pocos segundos. Compara qué se imprime, y cuánto tarda el emisor, con cada política.
topic: course
firmware: main.ts
timing: ideal
params: { overflow: back-pressure, capacity: 3, handlerMs: 50 }
controls:
  overflow:
    {
      label: { en: When full, es: Si está llena },
      options: [back-pressure, reject-newest, drop-oldest],
    }
  capacity: { label: { en: Capacity, es: Capacidad }, min: 1, max: 32 }
  handlerMs: { label: { en: Handler, es: Manejador }, unit: ms, min: 0, max: 100 }
duration: 2s
devices:
  computer: { type: serial, baud: 10000 } # One byte a millisecond.
timeline:
  - { at: 0ms, send: computer, text: "abcdefghijklmnopqrstuvwxyz\n", every: 3s }
expect:
  irqs.uart.serviced: { min: 1 }
expectWhen:
  - params: { overflow: back-pressure, capacity: 3, handlerMs: 50 }
    expect:
      serial: "abcdefghijklmnopqrstuvwxyz\n"
      devices.computer.activeMs: { min: 1000 }
  - params: { overflow: back-pressure }
    expect:
      lost.total: 0
  - params: { overflow: reject-newest, capacity: 3, handlerMs: 50 }
    expect:
      serial: abcd
      queues.events.rejected: 23
