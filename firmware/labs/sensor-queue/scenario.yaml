title: { en: A sensor with a queue, es: Un sensor con cola }
about:
  en: "A queue can absorb a burst. Make the sensor endless: is any capacity enough then?"
  es: "Una cola puede absorber una ráfaga. Pon el sensor «sin fin»: ¿basta entonces alguna capacidad?"
topic: course
lesson: 6
firmware: main.ts
timing: ideal
params: { capacity: 8, periodMs: 10, handlerMs: 25, samples: 5, endless: false }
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
  - params: { capacity: 8, periodMs: 10, handlerMs: 25, endless: true }
    expect:
      events.sample.waitMs.max: 195 # A slot is filled 5 ms after it is freed, and 8 handlers take 200.
      queues.events.rejected: 112 # Of 200, 80 are taken and 8 still wait.
  - params: { capacity: 0 }
    expect:
      events.sample.waitMs.max: 0
  - params: { periodMs: 25, handlerMs: 25 }
    expect:
      events.sample.waitMs.max: 0
      lost.total: 0
opening:
  question:
    en: The samples come faster than they are handled. How long does each one wait? Is any lost?
    es: Las muestras llegan más deprisa de lo que se atienden. ¿Cuánto espera cada una? ¿Se pierde alguna?
  questionWhen:
    - params: { endless: true }
      question:
        en: "Now the samples never stop. Does the queue fill up? Would a larger one help?"
        es: "Ahora las muestras no paran nunca. ¿Se llena la cola? ¿Lo arreglaría una más grande?"
  view: flow
  board: false
  zoom: 220ms
  speed: 0.02
  until: 200ms
  waitFor:
    - { params: { endless: true }, atLeast: { lost.total: 5 } }
    - { idle: true, atLeast: { queues.events.posted: samples } }
  answer:
    en: "Waits: {waits.sample} ms. Samples lost: {lost.total} of {queues.events.posted}."
    es: "Esperas: {waits.sample} ms. Muestras perdidas: {lost.total} de {queues.events.posted}."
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
