title: { en: The haunted doorbell, es: El timbre embrujado }
about:
  en: The bell rings when there is nobody at the door.
  es: El timbre suena sin que haya nadie en la puerta.
topic: bug
firmware: main.ts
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
