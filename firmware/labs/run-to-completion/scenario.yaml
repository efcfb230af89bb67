title: { en: Run to completion, es: Ejecución hasta terminar }
about:
  en: The loop runs one handler at a time. Each LED is lit while its handler works.
  es: El bucle ejecuta los manejadores de uno en uno. Cada LED luce mientras trabaja su manejador.
topic: course
lesson: 12
firmware: main.ts
timing: ideal
params: { aMs: 30, bMs: 5 }
controls:
  aMs: { label: { en: A takes, es: A tarda }, unit: ms, min: 5, max: 2000, step: 5 }
  bMs: { label: { en: B takes, es: B tarda }, unit: ms, min: 5, max: 2000, step: 5 }
duration: 5s
devices:
  a: { type: button, pin: D2, bounce: 0ms }
  b: { type: button, pin: D3, bounce: 0ms }
  aLed: { type: led, pin: D10, color: red }
  bLed: { type: led, pin: D11, color: green }
timeline:
  - { at: 0ms, press: a, hold: 5ms }
  - { at: 10ms, press: b, hold: 5ms }
expect:
  marks: { contains: [A starts, A ends, B starts, B ends] }
expectWhen:
  - params: { aMs: 30 }
    expect:
      marks.2.text: B arrives
      events.B.waitMs.max: 20
opening:
  question:
    en: A arrives at 0 ms, and B at 10 ms. When does the handler of B start?
    es: A llega a los 0 ms y B a los 10 ms. ¿Cuándo empieza el manejador de B?
  view: timeline
  board: false
  zoom: 50ms
  speed: 0.01
  until: 45ms
  waitFor:
    - { idle: true }
  answer:
    en: "B arrived at 10 ms, and its handler started {events.B.waitMs.max} ms later."
    es: "B llegó a los 10 ms y su manejador empezó {events.B.waitMs.max} ms después."
labels:
  devices:
    a: { en: A, es: A }
    b: { en: B, es: B }
    aLed: { en: LED A, es: LED A }
    bLed: { en: LED B, es: LED B }
  queues:
    events: { es: eventos }
  output:
    "{} arrives": { es: "llega {}" }
    "{} starts": { es: "empieza {}" }
    "{} ends": { es: "termina {}" }
