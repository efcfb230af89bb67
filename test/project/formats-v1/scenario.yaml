version: 1
firmware: main.ts
title: { en: Version 1, es: Versión 1 }
about: Every key, device and step of the format.
topic: course
params: { isr: enqueue, workMs: 2 }
controls:
  isr: { label: ISR, options: [enqueue, heavy] }
  workMs: { label: { en: Work, es: Trabajo }, unit: ms, min: 0, max: 50, step: 0.5 }
timing: ideal
seed: 7
duration: 1s
chip: { clock: 8MHz, watchdog: avr, uptime: 1000 }
devices:
  up: { type: button, pin: D2, bounce: 0ms, to: ground }
  door: { type: pulse, pin: D3, width: 2us }
  gate: { type: pulse, pin: D7, ack: D8 }
  smoke: { type: smoke, pin: D4, analog: A1, threshold: 40 }
  temp: { type: temperature, pin: A0, celsius: 20, ready: D5, period: 50ms, alert: D6, limit: 30 }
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
  - { at: 300ms, send: pc, text: "hi" }
  - { at: 400ms, send: pc, bytes: [1, 255] }
  - { at: 800ms, reset: external }
probes:
  light: { from: up, to: lamp, on: change }
  flow: { from: up, to: pump }
expect:
  resets.0.atMs: 800
  probes.light.responseMs.max: { min: 5, max: 5ms }
  probes.flow.responseMs.max: 15
  devices.up.activeMs: 40
  devices.door.activations: 5
  devices.smoke.active: true
  devices.temp.active: true
  devices.pc.activations: 2
  marks: { contains: ["power-on at 1000, enqueue", "external at 0, enqueue"] }
