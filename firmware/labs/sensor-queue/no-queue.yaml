title: { en: A sensor with no queue, es: Un sensor sin cola }
about:
  en: A sensor is quicker than its handler, and nothing can wait. Find the period at which no sample is lost.
  es: Un sensor es más rápido que su manejador, y nada puede esperar. Busca el periodo con el que no se pierde ninguna muestra.
topic: course
lesson: 5
firmware: main.ts
timing: ideal
params: { capacity: 0, periodMs: 10, handlerMs: 25, samples: 5, endless: false }
controls:
  capacity: { label: { en: Capacity, es: Capacidad }, min: 0, max: 16 }
  periodMs: { label: { en: Period, es: Periodo }, unit: ms, min: 5, max: 50 }
  handlerMs: { label: { en: Handler, es: Manejador }, unit: ms, min: 1, max: 100 }
  samples: { label: { en: Samples, es: Muestras }, min: 1, max: 50 }
  endless: { label: { en: Endless, es: Sin fin }, options: [false, true] }
duration: 2s
devices:
  burst: { type: button, pin: D2, bounce: 0ms }
timeline:
  - { at: 0ms, press: burst }
expect:
  events.sample.waitMs.min: 0 # The first sample finds the loop free.
expectWhen:
  - params: { capacity: 8, periodMs: 10, handlerMs: 25, samples: 5, endless: false }
    expect:
      events.sample.handled: 5
      events.sample.waitMs.mean: 30
      events.sample.waitMs.max: 60
      lost.total: 0
  - params: { capacity: 0, periodMs: 10, handlerMs: 25, samples: 5, endless: false }
    expect:
      events.sample.handled: 2
      queues.events.rejected: 3
  - params: { capacity: 0 }
    expect:
      events.sample.waitMs.max: 0
  - params: { periodMs: 25, handlerMs: 25 }
    expect:
      events.sample.waitMs.max: 0
      lost.total: 0
opening:
  question:
    en: A sample comes every period, and there is no queue to wait in. Which samples are handled?
    es: Llega una muestra en cada periodo y no hay cola donde esperar. ¿Qué muestras se atienden?
  view: flow
  board: false
  zoom: 160ms
  speed: 0.01
  until: 150ms
  waitFor:
    - { params: { endless: true }, atLeast: { lost.total: 5 } }
    - { idle: true, atLeast: { queues.events.posted: samples } }
labels:
  events:
    sample: { es: muestra }
  devices:
    burst: { es: ráfaga }
  queues:
    events: { es: eventos }
  output:
    "sample {} handled": { es: "muestra {} atendida" }
    "sample {} refused": { es: "muestra {} rechazada" }
