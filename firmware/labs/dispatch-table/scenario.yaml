title: { en: The dispatch table, es: La tabla de despacho }
about:
  en: Press start to post a tick, a reading and a button. Each tick posts the next. Where in the order does that one run?
  es: Pulsa start para publicar un tick, una lectura y un botón. Cada tick publica el siguiente. ¿En qué lugar se atiende?
topic: course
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
