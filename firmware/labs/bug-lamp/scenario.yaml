title: { en: The moody lamp, es: La lámpara caprichosa }
about:
  en: Each press should turn the lamp on or off. Instead it flickers, and ends up either way.
  es: Cada pulsación debería encender o apagar la lámpara. En cambio parpadea, y acaba de cualquier manera.
topic: bug
firmware: main.ts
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
