title: { en: Android's Looper, es: El Looper de Android }
about:
  en: The main thread of an Android app, whose messages can have a time. Then give the load to the worker.
  es: El hilo principal de una aplicación Android, cuyos mensajes pueden tener hora. Después dale la carga al trabajador.
topic: course
lesson: 15
firmware: main.ts
timing: ideal
params: { loadMs: 2000, doneBy: handler, vsyncHz: 60, drawMs: 0 }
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
expect:
  marks.0.text: postDelayed returned
  marks.0.atMs: 0
expectWhen:
  - params: { loadMs: 2000, doneBy: handler, drawMs: 0 }
    expect:
      marks: { contains: [loaded, reminder] }
      marks.2.atMs: 2000
      events.reminder.waitMs.max: 1500 # Counted from when it was due.
  - params: { doneBy: worker, drawMs: 0 }
    expect:
      events.reminder.waitMs.max: 0
  - params: { doneBy: worker }
    expect:
      frames.missed: 0
opening:
  question:
    en: The handler of the load sets a reminder for 500 ms, and then loads. When does the reminder run?
    es: El manejador de la carga fija un aviso para los 500 ms y después carga. ¿Cuándo se ejecuta el aviso?
  view: flow
  board: false
  zoom: 2.5s
  speed: 0.3
  until: 2.25s
  waitFor:
    - { atLeast: { events.reminder.handled: 1 } }
  answer:
    en: "The reminder was due at 500 ms, and ran {events.reminder.waitMs.max} ms after that."
    es: "El aviso tocaba a los 500 ms y se ejecutó con {events.reminder.waitMs.max} ms de retraso."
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
