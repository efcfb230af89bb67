version: 1
firmware: full.ts
title: { en: Every key, es: Todas las claves }
about: One of everything that a scenario can hold.
topic: course
params: { isr: enqueue, workMs: 2.5 }
controls:
  isr: { label: ISR, options: [enqueue, heavy] }
  workMs: { label: { en: Work, es: Trabajo }, unit: ms, min: 0, max: 50, step: 0.5 }
timing: realistic
seed: 7
duration: 0.9s
chip: { clock: 8MHz, watchdog: avr, uptime: 1000 }
devices:
  botón: { type: button, pin: D2, bounce: 500us }
  door: { type: pulse, pin: D3 }
  smoke: { type: smoke, pin: D4 }
  temp: { type: temperature, pin: A0, celsius: 21.5, ready: D5, period: 100ms, alert: D6 }
  pc: { type: serial, flowControl: false }
  red light: { type: led, pin: D9 }
timeline:
  - { at: 10ms, press: botón, hold: forever }
  - { at: 50ms, release: botón }
  - { at: 100ms, pulse: door, every: 10ms, count: 5, arrivals: poisson }
  - { at: 200ms, set: smoke, to: true }
  - { at: 200ms, set: temp, to: 31, over: 0.25s }
  - { at: 300ms, send: pc, text: "añ" }
  - { at: 400ms, stall: irq:tick, for: 8ms }
  - { at: 800ms, reset: external }
probes:
  light: { from: botón, to: red light, on: change }
checks:
  calm: { never: temp.celsius > 40, for: 20ms, from: 100ms }
deadlines: { irq:D3: 50ms }
expect:
  resets.count: 1
  irqs.D3.raised: 5
  probes.light.responseMs.max: { max: 5 }
  marks: { contains: [power-on, external] }
