# A live run, saved. `irqlab run` replays it exactly.

version: 1
firmware: main.ts
params:
  isr: enqueue
  workMs: 2
timing: ideal
seed: 7
duration: 2342.8395ms
chip:
  clock: 8000000Hz
  watchdog: avr
  uptime: 1s
devices:
  up: { type: button, pin: D2, bounce: 0ms, to: ground }
  door: { type: pulse, pin: D3, width: 2us }
  gate: { type: pulse, pin: D7, ack: D8, width: 1us }
  smoke: { type: smoke, pin: D4, analog: A1, threshold: 40 }
  temp: { type: temperature, pin: A0, ready: D5, alert: D6, celsius: 20, period: 50ms, limit: 30 }
  pc: { type: serial, baud: 9600, flowControl: false }
  lamp: { type: led, pin: D9, color: green }
  siren: { type: buzzer, pin: D9 }
  pump: { type: relay, pin: D9, delay: 10ms }
timeline:
  - { at: 5ms, stall: press, for: 3ms }
  - { at: 10ms, press: up, hold: forever }
  - { at: 50ms, release: up }
  - { at: 100ms, pulse: door, every: 10ms, count: 5, arrivals: poisson }
  - { at: 200ms, set: smoke, to: 45 }
  - { at: 200ms, set: temp, to: 35, over: 250ms }
  - { at: 300ms, send: pc, text: hi }
  - { at: 400ms, send: pc, bytes: [ 1, 255 ] }
  - { at: 800ms, reset: external }
  - { at: 1847.2925ms, press: up, hold: 80ms }
  - { at: 2144.603ms, set: smoke, to: false }
probes:
  light: { from: up, to: lamp, on: change }
  flow: { from: up, to: pump, on: active }
controls:
  isr: { label: { en: ISR }, options: [ enqueue, heavy ] }
  workMs: { label: { en: Work, es: Trabajo }, min: 0, max: 50, step: 0.5, unit: ms }
