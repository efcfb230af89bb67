title: { en: Back-pressure, es: Contrapresión }
about:
  en: The third answer to a full queue is to make the producer wait. Compare the three policies.
  es: La tercera respuesta a una cola llena es hacer esperar al productor. Compara las tres políticas.
topic: course
lesson: 11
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
opening:
  question:
    en: A computer sends the alphabet and a line break, one byte a millisecond, to a slow printer. What is printed? Is the computer kept waiting?
    es: Un equipo envía el alfabeto y un salto de línea, a byte por milisegundo, a una impresora lenta. ¿Qué se imprime? ¿Tiene que esperar el equipo?
  view: flow
  board: false
  zoom: 1.5s
  speed: 0.1
  until: 1.4s
  waitFor:
    - { idle: true }
  answer:
    en: "Sending took the computer {devices.computer.activeMs} ms, and with no wait it takes 27. Bytes lost: {lost.total}."
    es: "El equipo tardó {devices.computer.activeMs} ms en enviar, y sin esperas tarda 27. Bytes perdidos: {lost.total}."
labels:
  events:
    byte: { en: character, es: carácter }
  devices:
    computer: { es: equipo }
  queues:
    events: { es: eventos }
