title: { en: A queue of your own, es: Tu propia cola }
about:
  en: A hand-written ring buffer and loop, with the same charts as the library's. Press door quickly, or inject a long handler, to fill it.
  es: Un búfer circular y un bucle escritos a mano, con las mismas gráficas que los de la biblioteca. Llénalo pulsando door deprisa o inyectando un manejador largo.
topic: course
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
