title: { en: The uncounted car, es: El coche sin contar }
about:
  en: Ten cars are parked, one comes in and three leave. On some days the count says 7.
  es: Hay diez coches aparcados, entra uno y salen tres. Algunos días la cuenta da 7.
topic: bug
firmware: main.ts
duration: 400ms
devices:
  car: { type: pulse, pin: D3 }
timeline:
  - { at: 100.012ms, pulse: car }
expect:
  marks.0.text: 8 parked
