title: { en: Missed frames, es: Fotogramas perdidos }
about:
  en: A handler of 42 ms holds the loop through two frames at 60 Hz. Drawing takes 4 ms more. Does a handler of 15 ms fit?
  es: Un manejador de 42 ms ocupa el bucle durante dos fotogramas a 60 Hz. Dibujar lleva 4 ms más. ¿Cabe un manejador de 15 ms?
topic: course
firmware: main.ts
timing: ideal
params: { loadMs: 42, doneBy: handler, vsyncHz: 60, drawMs: 4 }
controls:
  loadMs: { label: { en: Load, es: Carga }, unit: ms, min: 0, max: 100 }
  doneBy: { label: { en: Done by, es: La hace }, options: [handler, worker] }
  vsyncHz:
    { label: { en: Refresh rate (Hz), es: Frecuencia de refresco (Hz) }, options: [60, 90, 120] }
  drawMs: { label: { en: Drawing a frame, es: Dibujar un fotograma }, unit: ms, min: 0, max: 8 }
duration: 1s
devices:
  load: { type: button, pin: D2, bounce: 0ms }
  tap: { type: button, pin: D3, bounce: 0ms }
  spinner: { type: led, pin: D10, color: green }
timeline:
  - { at: 0ms, press: load }
expect:
  events.load.handled: 1
expectWhen:
  - params: { loadMs: 42, doneBy: handler, vsyncHz: 60, drawMs: 4 }
    expect:
      frames.missed: 2
      events.load.overruns: 1
  - params: { loadMs: 42, doneBy: handler, vsyncHz: 120, drawMs: 4 }
    expect:
      frames.missed: 5
  - params: { loadMs: 15, doneBy: handler, vsyncHz: 60, drawMs: 4 }
    expect:
      frames.missed: 1 # Within the budget, but it leaves no time to draw.
      events.load.overruns: 0
  - params: { doneBy: worker }
    expect:
      frames.missed: 0
