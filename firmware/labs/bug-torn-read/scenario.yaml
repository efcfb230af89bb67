title: { en: The pump that stops early, es: La bomba que se para antes de tiempo }
about:
  en: In C. It should run for 5 s, and its clock is volatile. On some days it stops after 3.3 s.
  es: En C. Debería funcionar 5 s, y su reloj es volatile. Algunos días se para a los 3,3 s.
topic: bug
firmware: main.c
duration: 7s
devices:
  start: { type: pulse, pin: D3 }
  pump: { type: relay, pin: D11 }
timeline:
  - { at: 1000.5ms, pulse: start }
expect:
  devices.pump.activations: 1
  devices.pump.activeMs: { min: 4999, max: 5001 }
labels:
  devices:
    start: { es: marcha }
    pump: { es: bomba }
