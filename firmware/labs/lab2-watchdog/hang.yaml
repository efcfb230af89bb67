# The main program hangs, as it would on a bug, and then the oven starts to smoke.
title: { en: "Lab 2: The oven hangs", es: "Práctica 2: El horno se cuelga" }
firmware: main.ts
params: { verifyMs: 600, uploadMs: 900 }
duration: 7s
devices:
  light: { type: button, pin: D2, bounce: 0ms }
  verify: { type: button, pin: D3, bounce: 0ms }
  upload: { type: button, pin: D4, bounce: 0ms }
  smoke: { type: smoke, pin: D5 }
  lamp: { type: led, pin: D9, color: yellow }
  verified: { type: led, pin: D10, color: green }
  sent: { type: led, pin: D11, color: blue }
  siren: { type: buzzer, pin: D12 }
timeline:
  - { at: 1005ms, stall: main, for: 5s }
  - { at: 1100ms, set: smoke, to: true }
probes:
  alarm: { from: smoke, to: siren }
expect:
  resets.count: 1
  probes.alarm.responseMs.max: { max: 300ms }
