title: { en: Run to completion, es: Ejecución hasta terminar }
about:
  en: Make A long, then press a and b in turn. The two LEDs are never lit together.
  es: Alarga A y pulsa a y después b. Los dos LED nunca se encienden a la vez.
topic: course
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
  - { at: 0ms, press: a }
  - { at: 10ms, press: b }
expect:
  marks: { contains: [A starts, A ends, B starts, B ends] }
expectWhen:
  - params: { aMs: 30 }
    expect:
      marks.2.text: B arrives
      events.B.waitMs.max: 20
