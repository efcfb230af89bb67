# Orders come at random and never stop. `every` is the mean time between them.
title: { en: "Lab 3: Rush hour", es: "Práctica 3: Hora de máxima demanda" }
firmware: main.ts
params: { isr: enqueue, capacity: 16, labelMs: 9 }
controls:
  isr: { label: { en: ISRs, es: ISR }, options: [heavy, enqueue] }
duration: 5s
devices:
  stop: { type: button, pin: D2, bounce: 0ms }
  order: { type: pulse, pin: D3 }
  wheel: { type: pulse, pin: D4 }
  brake: { type: relay, pin: D9 }
  printer: { type: relay, pin: D10 }
  belt: { type: led, pin: D11, color: green }
timeline:
  - { at: 10ms, pulse: order, every: 15ms, arrivals: poisson }
  - { at: 1.5ms, pulse: wheel, every: 5ms }
probes:
  belt: { from: wheel, to: belt, on: change }
