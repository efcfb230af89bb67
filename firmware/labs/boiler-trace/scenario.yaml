title: { en: "The boiler, step by step", es: "La caldera, paso a paso" }
about:
  en: Eleven steps post and handle the panel's events. Compare FIFO with priority.
  es: Once pasos publican y atienden los eventos del panel. Compara FIFO con prioridad.
topic: course
lesson: 4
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
opening:
  question:
    en: What does the queue hold after each step?
    es: ¿Qué contiene la cola después de cada paso?
  view: lab
  board: false
  zoom: 1.2s
  speed: 0.1
  until: 1.1s
labels:
  events:
    reading: { es: lectura }
    press: { es: pulsación }
    emergency: { es: emergencia }
  devices:
    next: { es: siguiente }
  queues:
    events: { es: eventos }
  output:
    "{} post {} | queue:{}": { es: "{} publica {} | cola:{}" }
    "{} handle {} | queue:{}": { es: "{} atiende {} | cola:{}" }
