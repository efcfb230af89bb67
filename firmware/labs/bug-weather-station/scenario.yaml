title: { en: The station that never came back, es: La estación que no volvió }
about:
  en: It starts well when switched on. After one hang, it never finishes starting again.
  es: Arranca bien al encenderla. Después de un cuelgue, ya nunca termina de arrancar.
topic: bug
firmware: main.ts
duration: 2s
chip: { watchdog: avr }
devices:
  ready: { type: led, pin: D10, color: green }
timeline:
  - { at: 500ms, stall: reading, for: 10s }
expect:
  resets.count: 1
  # The lamp goes out in the reset, and comes back on.
  devices.ready.activations: 2
  devices.ready.active: true
labels:
  events:
    reading: { es: lectura }
  devices:
    ready: { es: lista }
  queues:
    events: { es: eventos }
