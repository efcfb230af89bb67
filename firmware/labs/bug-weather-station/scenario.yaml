title: { en: The station that never came back, es: La estación que no volvió }
about:
  en: It starts well when switched on. After one hang, it never finishes starting again.
  es: Arranca bien al encenderla. Después de un cuelgue, ya nunca termina de arrancar.
topic: bug
firmware: main.ts
duration: 2s
chip: { watchdog: avr }
timeline:
  - { at: 500ms, stall: reading, for: 10s }
expect:
  resets.count: 1
  marks: { contains: [ready, ready] }
