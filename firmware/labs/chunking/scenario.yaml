title: { en: Chunking a long job, es: Trocear un trabajo largo }
about:
  en: Press load, and click while it lasts. Compare how long a click waits with one chunk and with ten.
  es: Pulsa load y, mientras dura, click. Compara cuánto espera un clic con un solo trozo y con diez.
topic: course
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
