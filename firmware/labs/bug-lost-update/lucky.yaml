# The same firmware passes when the car comes a little later.
firmware: main.ts
duration: 400ms
devices:
  car: { type: pulse, pin: D3 }
  barrier: { type: relay, pin: D11 }
  display: { type: led, pin: D8, color: green }
timeline:
  - { at: 100.1ms, pulse: car }
expect:
  devices.barrier.activations: 3
  devices.display.activations: 8
labels:
  devices:
    car: { es: coche }
    barrier: { es: barrera }
    display: { es: pantalla }
