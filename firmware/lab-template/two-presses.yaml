title: A second press, while the lamp is lit
firmware: main.ts
duration: 2500ms
devices:
  button: { type: button, pin: D2, bounce: 0ms }
  lamp: { type: led, pin: D13, color: yellow }
timeline:
  - { at: 300ms, press: button }
  - { at: 900ms, press: button }
expect:
  devices.lamp.activations: 1
  devices.lamp.onMs.min: { min: 1590ms }
  devices.lamp.onMs.max: { max: 1620ms }
