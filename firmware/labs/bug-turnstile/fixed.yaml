firmware: fixed.ts
duration: 600ms
devices:
  sensor: { type: pulse, pin: D3, ack: D8 }
  gate: { type: relay, pin: D11 }
timeline:
  - { at: 210ms, pulse: sensor, every: 200ms, count: 2 }
expect:
  devices.gate.activations: 2
  devices.sensor.active: false
  resets.count: 0
labels:
  events:
    passenger: { es: pasajero }
  devices:
    gate: { es: torniquete }
  queues:
    events: { es: eventos }
