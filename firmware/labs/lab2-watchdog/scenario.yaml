title:
  en: "Lab 2: Long handlers and the watchdog"
  es: "Práctica 2: Manejadores largos y el watchdog"
about:
  en: An oven restarts whenever it verifies its memory or uploads its log. Find out why, and cure it.
  es: Un horno se reinicia cada vez que verifica su memoria o envía su registro. Averigua por qué y corrígelo.
topic: handout
firmware: main.ts
params: { verifyMs: 600, uploadMs: 900 }
controls:
  verifyMs: { label: { en: Verifying, es: Verificar }, unit: ms, min: 50, max: 1000, step: 25 }
  uploadMs: { label: { en: Uploading, es: Enviar }, unit: ms, min: 10, max: 1000, step: 10 }
duration: 4s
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
  - { at: 1005ms, press: verify }
  - { at: 2505ms, press: upload }
  - { at: 250ms, press: light, every: 402ms, count: 9 }
probes:
  light: { from: light, to: lamp, on: change }
  verify: { from: verify, to: verified }
  upload: { from: upload, to: sent }
expect:
  # Nothing is lost, and the lamp answers every press at once.
  resets.count: 0
  lost.total: 0
  probes.light.missed: 0
  probes.light.responseMs.max: { max: 30ms }
  # Both jobs are done in full: verifying by the CPU, and uploading without it.
  probes.verify.responseMs.max: { min: 600ms, max: 700ms }
  probes.upload.responseMs.max: { min: 900ms, max: 1000ms }
  cpu.main: { min: 0.14, max: 0.2 }
  # The watchdog still guards the loop.
  watchdog.timeoutMs: { max: 250ms }
  watchdog.feedsFromIsr: 0
