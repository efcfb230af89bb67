title: { en: The button that must be held, es: El botón que hay que mantener }
about:
  en: A long press switches the unit. A short tap nearly always does nothing.
  es: Una pulsación larga cambia la unidad. Un toque corto casi nunca hace nada.
topic: bug
firmware: main.ts
duration: 4s
devices:
  button: { type: button, pin: D2, bounce: 0ms }
  fahrenheit: { type: led, pin: D10, color: green }
timeline:
  - { at: 200ms, press: button, hold: 80ms, every: 700ms, count: 2 }
  - { at: 2s, press: button, hold: 1s }
probes:
  unit: { from: button, to: fahrenheit, on: change }
expect:
  # Three presses: on, off and on again.
  devices.fahrenheit.activations: 2
  devices.fahrenheit.active: true
labels:
  devices:
    button: { es: botón }
  probes:
    unit: { es: unidad }
