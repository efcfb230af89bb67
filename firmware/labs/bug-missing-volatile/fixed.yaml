firmware: fixed.c
duration: 2s
devices:
  button: { type: button, pin: D2, bounce: 0ms }
  gate: { type: relay, pin: D11 }
timeline:
  - { at: 200ms, press: button }
  - { at: 1200ms, press: button }
expect:
  devices.gate.activations: 2
labels:
  devices:
    button: { es: botón }
    gate: { es: puerta }
