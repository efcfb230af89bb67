title: { en: A sensor with no queue, es: Un sensor sin cola }
about:
  en: Press burst. Nothing waits, because whatever comes while the handler works is lost. Find the period at which none is.
  es: Pulsa burst. Nada espera, porque lo que llega mientras el manejador trabaja se pierde. Busca el periodo con el que no se pierde nada.
topic: course
firmware: main.ts
timing: ideal
params: { capacity: 0, periodMs: 10, handlerMs: 25, samples: 5 }
controls:
  capacity: { label: { en: Capacity, es: Capacidad }, min: 0, max: 16 }
  periodMs: { label: { en: Period, es: Periodo }, unit: ms, min: 5, max: 50 }
  handlerMs: { label: { en: Handler, es: Manejador }, unit: ms, min: 1, max: 100 }
  samples: { label: { en: Samples, es: Muestras }, min: 1, max: 50 }
duration: 2s
devices:
  burst: { type: button, pin: D2, bounce: 0ms }
timeline:
  - { at: 0ms, press: burst }
expect:
  events.sample.waitMs.min: 0 # The first sample finds the loop free.
expectWhen:
  - params: { capacity: 8, periodMs: 10, handlerMs: 25, samples: 5 }
    expect:
      events.sample.handled: 5
      events.sample.waitMs.mean: 30
      events.sample.waitMs.max: 60
      lost.total: 0
  - params: { capacity: 0, periodMs: 10, handlerMs: 25, samples: 5 }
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
