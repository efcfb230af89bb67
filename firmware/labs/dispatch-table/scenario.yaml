title: { en: The dispatch table, es: La tabla de despacho }
about:
  en: The loop takes an event, looks its type up in a table, and calls the handler that it finds.
  es: El bucle saca un evento, busca su tipo en una tabla y llama al manejador que encuentra.
topic: course
lesson: 2
firmware: main.ts
timing: ideal
params: { lastTick: 2 }
controls:
  lastTick: { label: { en: Last tick, es: Último tick }, min: 1, max: 10 }
duration: 2s
devices:
  start: { type: button, pin: D2, bounce: 0ms }
timeline:
  - { at: 0ms, press: start }
expect:
  marks.0.text: tick 1
  marks.1.text: sensor 24
  marks.2.text: button 4
expectWhen:
  - params: { lastTick: 2 }
    expect:
      marks.3.text: tick 2
      marks.count: 4
opening:
  question:
    en: The queue gets tick 1, a reading and a button. The handler of tick 1 posts tick 2. In what place is tick 2 handled?
    es: A la cola llegan el tick 1, una lectura y un botón. El manejador del tick 1 publica el tick 2. ¿En qué lugar se atiende el tick 2?
  view: flow
  board: false
  zoom: 500ms
  speed: 0.05
  until: 450ms
  waitFor:
    - { idle: true }
labels:
  events:
    button: { es: botón }
  devices:
    start: { es: empezar }
  queues:
    events: { es: eventos }
  output:
    "button {}": { es: "botón {}" }
