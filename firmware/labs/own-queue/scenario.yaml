title: { en: A queue of your own, es: Tu propia cola }
about:
  en: A ring buffer and a loop written by hand, with the same views as the library's. Read them under Code.
  es: Un búfer circular y un bucle escritos a mano, con las mismas vistas que los de la biblioteca. Léelos en Código.
topic: course
lesson: 20
firmware: main.ts
timing: ideal
params: { capacity: 4, handlerMs: 25 }
controls:
  capacity: { label: { en: Capacity, es: Capacidad }, min: 1, max: 16 }
  handlerMs: { label: { en: Handler, es: Manejador }, unit: ms, min: 5, max: 1000, step: 5 }
duration: 3s
devices:
  door: { type: button, pin: D2, bounce: 0ms }
timeline:
  - { at: 0ms, press: door, hold: 5ms, every: 10ms, count: 5 }
  - { at: 1s, stall: door, for: 800ms }
  - { at: 1s, press: door, hold: 50ms, every: 100ms, count: 8 }
expect:
  queues.ring.posted: 13
expectWhen:
  - params: { capacity: 4, handlerMs: 25 }
    expect:
      events.door.handled: 10
      events.door.durationMs.max: 825
      queues.ring.peakDepth: 4
      queues.ring.rejected: 3
  - params: { capacity: 8, handlerMs: 25 }
    expect:
      events.door.handled: 13
      queues.ring.rejected: 0
opening:
  question:
    en: Five visitors come at the start, 10 ms apart. From 1 s on come 8 more, 100 ms apart, and the first of those holds the handler for 800 ms more. How many of the 13 find the queue full?
    es: Al principio llegan 5 visitas, una cada 10 ms. Desde 1 s llegan otras 8, una cada 100 ms, y la primera de ellas retiene el manejador 800 ms más. ¿Cuántas de las 13 encuentran la cola llena?
  view: queue
  board: false
  zoom: 2.2s
  speed: 0.2
  until: 2.1s
  waitFor:
    - { idle: true }
  answer:
    en: "{queues.ring.rejected} of {queues.ring.posted} found the queue full."
    es: "Encontraron la cola llena {queues.ring.rejected} de {queues.ring.posted}."
labels:
  events:
    door: { es: visita }
  devices:
    door: { es: puerta }
  queues:
    ring: { es: anillo }
  output:
    "visitor {}": { es: "visita {}" }
