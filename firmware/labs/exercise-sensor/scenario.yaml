title: { en: A sensor faster than its handler, es: Un sensor más rápido que su manejador }
about:
  en: Work out how long each sample waits, and which ones find the queue full.
  es: Calcula cuánto espera cada muestra y cuáles encuentran la cola llena.
topic: exercise
exercise:
  queue: { capacity: 2 }
  events:
    sample: { cost: 22ms..35ms }
  arrivals: [{ at: 0ms, post: sample, every: 10ms, count: 7 }]
labels:
  events: { sample: { es: muestra } }
expect:
  queues.events.rejected: { min: 1 }
