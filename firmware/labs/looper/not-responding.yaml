title: { en: Not responding, es: La aplicación no responde }
about:
  en: Press load and then tap. A tap that waits 5 s makes the app "not responding" (ANR). With no tap, only frames are missed.
  es: Pulsa load y después tap. Si un toque espera 5 s, la aplicación «no responde» (ANR). Sin toque, solo se pierden fotogramas.
topic: course
firmware: main.ts
timing: ideal
params: { loadMs: 8000, doneBy: handler, vsyncHz: 60, drawMs: 0 }
controls:
  loadMs: { label: { en: Load, es: Carga }, unit: ms, min: 0, max: 8000, step: 100 }
  doneBy: { label: { en: Done by, es: La hace }, options: [handler, worker] }
  vsyncHz:
    { label: { en: Refresh rate (Hz), es: Frecuencia de refresco (Hz) }, options: [60, 90, 120] }
  drawMs: { label: { en: Drawing a frame, es: Dibujar un fotograma }, unit: ms, min: 0, max: 8 }
duration: 9s
devices:
  load: { type: button, pin: D2, bounce: 0ms }
  tap: { type: button, pin: D3, bounce: 0ms }
  spinner: { type: led, pin: D10, color: green }
timeline:
  - { at: 0ms, press: load }
  - { at: 0ms, press: tap }
expect:
  events.tap.handled: 1
expectWhen:
  - params: { loadMs: 8000, doneBy: handler }
    expect:
      frames.notResponding: 1
      events.tap.waitMs.max: 8000
  - params: { loadMs: 3000 }
    expect:
      frames.notResponding: 0
  - params: { doneBy: worker }
    expect:
      frames.notResponding: 0
      events.tap.waitMs.max: 0
