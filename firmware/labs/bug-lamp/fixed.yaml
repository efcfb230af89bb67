firmware: fixed.ts
duration: 2s
devices:
  button: { type: button, pin: D2 }
  lamp: { type: led, pin: D10 }
timeline:
  - { at: 200ms, press: button, every: 400ms, count: 4 }
expect:
  devices.lamp.activations: 2
  devices.lamp.activeMs: { min: 780, max: 820 }
labels:
  devices:
    button: { es: botón }
    lamp: { es: lámpara }
