title: { en: The counter that hates crowds, es: El contador que odia las multitudes }
about:
  en: Single presses are logged. After a few quick ones, it stops for good.
  es: Las pulsaciones sueltas se registran. Tras varias seguidas, se detiene para siempre.
topic: bug
firmware: main.ts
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
