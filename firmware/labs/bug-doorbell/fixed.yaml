firmware: fixed.ts
duration: 3s
devices:
  button: { type: button, pin: D2, bounce: 0ms }
  bell: { type: buzzer, pin: D9 }
timeline:
  - { at: 2s, press: button, hold: 300ms }
expect:
  devices.bell.activations: 1
  devices.bell.activeMs: { min: 290, max: 310 }
labels:
  devices:
    button: { es: botón }
    bell: { es: timbre }
