title: { en: Not responding, es: La aplicación no responde }
about:
  en: Android watches how long each tap waits. Try a load of 3 s, and then the worker.
  es: Android vigila cuánto espera cada toque. Prueba una carga de 3 s, y después el trabajador.
topic: course
lesson: 17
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
opening:
  question:
    en: A tap comes just as the load starts. What does the user see while it waits?
    es: Llega un toque justo al empezar la carga. ¿Qué ve el usuario mientras ese toque espera?
  view: flow
  board: false
  zoom: 9s
  speed: 1
  until: 5.5s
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
