title: { en: Missed frames, es: Fotogramas perdidos }
about:
  en: A handler of 42 ms holds the loop through two frames at 60 Hz. How many does it cost at 120 Hz?
  es: Un manejador de 42 ms ocupa el bucle durante dos fotogramas a 60 Hz. ¿Cuántos cuesta a 120 Hz?
topic: course
firmware: main.ts
timing: ideal
params: { loadMs: 42, doneBy: handler, vsyncHz: 60 }
controls:
  loadMs: { label: { en: Load, es: Carga }, unit: ms, min: 0, max: 100 }
  doneBy: { label: { en: Done by, es: La hace }, options: [handler, worker] }
  vsyncHz:
    { label: { en: Refresh rate (Hz), es: Frecuencia de refresco (Hz) }, options: [60, 90, 120] }
duration: 1s
devices:
  load: { type: button, pin: D2, bounce: 0ms }
  tap: { type: button, pin: D3, bounce: 0ms }
  spinner: { type: led, pin: D10, color: green }
timeline:
  - { at: 0ms, press: load }
expect:
  frames.missed: 2
  events.load.overruns: 1
