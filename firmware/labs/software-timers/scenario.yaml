title: { en: Software timers, es: Temporizadores por software }
about:
  en: Press switch to light the stairs, and again to restart the count. Then slow the tick, and watch the blink go uneven.
  es: Pulsa switch para encender la escalera, y otra vez para reiniciar la cuenta. Después alarga el tick y verás un parpadeo irregular.
topic: course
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
