title: { en: The frozen thermostat, es: El termostato congelado }
about:
  en: The sensor hangs the loop and readings are dropped, yet the watchdog never resets the chip.
  es: El sensor cuelga el bucle y se descartan lecturas, pero el watchdog nunca reinicia el chip.
topic: bug
firmware: main.ts
duration: 3s
timeline:
  - { at: 1s, stall: reading, for: 1h }
expect:
  resets.count: 1
  events.reading.handled: { min: 50 }
labels:
  events:
    reading: { es: lectura }
  queues:
    events: { es: eventos }
