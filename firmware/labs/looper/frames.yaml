title: { en: Missed frames, es: Fotogramas perdidos }
about:
  en: At 60 Hz a frame is due every 16.7 ms, and drawing it takes time too. Does a load of 15 ms fit?
  es: A 60 Hz toca un fotograma cada 16,7 ms, y dibujarlo también lleva tiempo. ¿Cabe una carga de 15 ms?
topic: course
lesson: 16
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
opening:
  question:
    en: The load holds the loop from 0 ms. Which frames are missed?
    es: La carga ocupa el bucle desde los 0 ms. ¿Qué fotogramas se pierden?
  view: timeline
  board: false
  zoom: 100ms
  speed: 0.015
  until: 95ms
  waitFor:
    - { atLeast: { frames.drawn: 1 } }
  answer:
    en: "Frames missed: {frames.missed}. Each has a cross at its time."
    es: "Fotogramas perdidos: {frames.missed}. Cada uno tiene una cruz en su instante."
labels:
  events:
    load: { es: carga }
    tap: { es: toque }
    spin: { en: blink, es: parpadeo }
    doFrame: { en: frame, es: fotograma }
    reminder: { es: aviso }
    loaded: { es: carga terminada }
  devices:
    load: { es: cargar }
    tap: { es: tocar }
    spinner: { es: indicador }
  queues:
    messages: { es: mensajes }
    frames: { es: fotogramas }
  output:
    postDelayed returned: { es: postDelayed ha vuelto }
