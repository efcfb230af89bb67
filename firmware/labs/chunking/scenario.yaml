title: { en: Chunking a long job, es: Trocear un trabajo largo }
about:
  en: Each chunk of the load posts the next, and a click takes 2 ms. Compare one chunk with ten.
  es: Cada trozo de la carga publica el siguiente, y un clic lleva 2 ms. Compara un solo trozo con diez.
topic: course
lesson: 13
firmware: main.ts
timing: ideal
params: { loadMs: 100, chunks: 10 }
controls:
  loadMs: { label: { en: Load, es: Carga }, unit: ms, min: 100, max: 3000, step: 100 }
  chunks: { label: { en: Chunks, es: Trozos }, min: 1, max: 50 }
duration: 4s
devices:
  load: { type: button, pin: D2, bounce: 0ms }
  click: { type: button, pin: D3, bounce: 0ms }
  loadingLed: { type: led, pin: D10, color: red }
  clickLed: { type: led, pin: D11, color: green }
timeline:
  - { at: 0ms, press: load }
  - { at: 16ms, press: click, hold: 5ms, every: 16ms, count: 3 }
expect:
  events.click.handled: 3
  marks.0.text: loaded
expectWhen:
  - params: { loadMs: 100, chunks: 10 }
    expect:
      events.click.waitMs.max: 6
      marks.0.atMs: 106
  - params: { loadMs: 100, chunks: 1 }
    expect:
      events.click.waitMs.max: 84
opening:
  question:
    en: The load starts at 0 ms, and clicks come at 16, 32 and 48 ms. How long does each click wait?
    es: La carga empieza a los 0 ms y llegan clics a los 16, 32 y 48 ms. ¿Cuánto espera cada clic?
  view: timeline
  board: false
  zoom: 120ms
  speed: 0.02
  until: 115ms
  waitFor:
    - { idle: true }
  answer:
    en: "The clicks waited {waits.click} ms."
    es: "Los clics esperaron {waits.click} ms."
labels:
  events:
    load: { es: carga }
    click: { es: clic }
  devices:
    load: { es: cargar }
    click: { es: clic }
    loadingLed: { en: loading, es: cargando }
    clickLed: { en: click LED, es: LED de clic }
  queues:
    events: { es: eventos }
  output:
    loaded: { es: carga terminada }
    "load abandoned: the queue is full": { es: "carga abandonada: la cola está llena" }
