title: { en: Android's Looper, es: El Looper de Android }
about:
  en: Press load. The spinner freezes, and the reminder set for 500 ms comes only when the load ends. Then give the load to the worker.
  es: Pulsa load. El LED deja de parpadear y el aviso fijado a 500 ms solo llega al acabar la carga. Después dale la carga al trabajador.
topic: course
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
