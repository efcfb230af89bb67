title: { en: "The boiler, step by step", es: "La caldera, paso a paso" }
about:
  en: Eleven steps post and handle the panel's events. Predict the queue after each, then press next to walk through them again.
  es: Once pasos publican y atienden los eventos del panel. Predice la cola tras cada uno y pulsa next para recorrerlos otra vez.
topic: course
firmware: main.ts
timing: ideal
params: { order: fifo }
controls:
  order: { label: { en: Order, es: Orden }, options: [fifo, priority] }
duration: 1.2s
devices:
  next: { type: button, pin: D2, bounce: 0ms }
timeline:
  - { at: 0ms, press: next, hold: 50ms, every: 100ms, count: 11 }
expect: # True of both orders.
  marks.count: 11
  marks.10.text: "11 handle E:t31 | queue:"
  queues.events.posted: 6
  queues.events.peakDepth: 4
