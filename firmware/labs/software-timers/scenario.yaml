title: { en: Software timers, es: Temporizadores por software }
about:
  en: "One hardware tick serves two timers: a blink and a stair light. Make the tick longer, and watch the blink."
  es: "Un solo tick de hardware sirve a dos temporizadores: un parpadeo y la luz de la escalera. Alarga el tick y mira el parpadeo."
topic: course
lesson: 19
firmware: main.ts
timing: ideal
params: { tickMs: 10, lightMs: 1000 }
controls:
  tickMs: { label: { en: Tick, es: Tick }, unit: ms, min: 1, max: 200 }
  lightMs:
    { label: { en: Light stays on, es: La luz dura }, unit: ms, min: 100, max: 5000, step: 100 }
duration: 3.1s
devices:
  switch: { type: button, pin: D2, bounce: 0ms }
  heartbeat: { type: led, pin: D10, color: green }
  light: { type: led, pin: D11, color: yellow }
timeline:
  - { at: 100ms, press: switch }
  - { at: 603ms, press: switch }
expect:
  events.blink.handled: { min: 11, max: 12 } # A long tick can make the last one late.
expectWhen:
  - params: { tickMs: 10, lightMs: 1000 }
    expect:
      marks.count: 1
      marks.0.atMs: 1610 # Due at 1603, between two ticks.
  - params: { tickMs: 1, lightMs: 1000 }
    expect:
      marks.0.atMs: 1603
opening:
  question:
    en: The switch is pressed at 100 ms and again at 603 ms. A timer can expire only on a tick. When does the light go off?
    es: El interruptor se pulsa a los 100 ms y otra vez a los 603 ms. Un temporizador solo vence en un tick. ¿Cuándo se apaga la luz?
  view: flow
  board: false
  zoom: 2s
  speed: 0.3
  until: 1.7s
  waitFor:
    - { atLeast: { events.lightOff.handled: 1 } }
labels:
  events:
    blink: { es: parpadeo }
    press: { es: pulsación }
    lightOff: { en: light off, es: apagar }
  devices:
    switch: { es: interruptor }
    heartbeat: { es: parpadeo }
    light: { es: luz }
  queues:
    events: { es: eventos }
  output:
    light off: { es: luz apagada }
