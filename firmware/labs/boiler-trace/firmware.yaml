title: { en: "The boiler's steps, as firmware", es: "Los pasos de la caldera, como firmware" }
about:
  en: The exercise's eleven steps as code that you can read and change. Each press of the button takes one step.
  es: Los once pasos del ejercicio como código que puedes leer y cambiar. Cada pulsación del botón da un paso.
topic: exercise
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
opening: { view: flow, board: false, zoom: 1.2s }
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
    "{} post {} | queue: {}": { es: "{} publica {} | cola: {}" }
    "{} handle {} | queue: {}": { es: "{} atiende {} | cola: {}" }
    "{} handle {} | queue:": { es: "{} atiende {} | cola:" }
