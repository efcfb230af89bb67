firmware: fixed.ts
duration: 4s
devices:
  button: { type: button, pin: D2, bounce: 0ms }
timeline:
  - { at: 100ms, press: button, every: 500ms, count: 2 }
  - { at: 1.5s, press: button, hold: 40ms, every: 80ms, count: 6 }
expect:
  serial: { contains: ["today: 2", "today: 5", "today: 8"] }
labels:
  devices:
    button: { es: botón }
