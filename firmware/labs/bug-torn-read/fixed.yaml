firmware: fixed.c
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
