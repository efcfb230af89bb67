title: { en: The gate that never opens, es: La puerta que nunca se abre }
about:
  en: In C. The button's ISR runs at each press, and the loop goes on waiting for it.
  es: En C. La ISR del pulsador se ejecuta en cada pulsación, y el bucle sigue esperándola.
topic: bug
firmware: main.c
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
