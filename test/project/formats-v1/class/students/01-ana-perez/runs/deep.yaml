# A live run, saved. `irqlab run` replays it exactly.

version: 1
firmware: ../main.ts
params:
  workMs: 2
timing: realistic
seed: 1
duration: 1874.5043125ms
chip:
  clock: 16000000Hz
  watchdog: iwdg
  uptime: 0ms
devices:
  button: { type: button, pin: D2, bounce: 1.5ms, to: ground }
  lamp: { type: led, pin: D13, color: red }
timeline:
  - { at: 200ms, press: button, hold: 80ms, every: 500ms, count: 3 }
  - { at: 1417.4274375ms, stall: press, for: 30ms }
  - { at: 1424.9079375ms, press: button, hold: 80ms }
probes:
  toggle: { from: button, to: lamp, on: change }
controls:
  workMs: { label: { en: Work for each press, es: Trabajo por pulsación }, min: 0, max: 2000, step: 1, unit: ms }
