firmware: fixed.ts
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
