title: { en: Clicks between chunks, es: Clics entre trozos }
about:
  en: A load runs in four chunks. Work out how long each click waits, and when the load ends.
  es: Una carga se hace en cuatro trozos. Calcula cuánto espera cada clic y cuándo termina la carga.
topic: exercise
exercise:
  events:
    load: { cost: 80ms, chunks: 4 }
    click: { cost: 2ms..5ms }
  arrivals:
    - { at: 0ms, post: load }
    - { at: 5ms..15ms, post: click, every: 16ms..22ms, count: 3 }
labels:
  events: { load: { es: carga }, click: { es: clic } }
expect:
  events.click.handled: 3
  events.load.handled: 4
