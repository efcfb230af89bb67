title: { en: The uncounted car, es: El coche sin contar }
about:
  en: Ten cars are parked, one comes in and three leave. On some days the count says 7.
  es: Hay diez coches aparcados, entra uno y salen tres. Algunos días la cuenta da 7.
topic: bug
firmware: main.ts
duration: 400ms
devices:
  car: { type: pulse, pin: D3 }
  barrier: { type: relay, pin: D11 }
  display: { type: led, pin: D8, color: green }
timeline:
  - { at: 100.012ms, pulse: car }
expect:
  devices.barrier.activations: 3
  devices.display.activations: 8
labels:
  devices:
    car: { es: coche }
    barrier: { es: barrera }
    display: { es: pantalla }
