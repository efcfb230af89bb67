firmware: fixed.ts
duration: 300ms
devices:
  door: { type: pulse, pin: D3 }
  chime: { type: buzzer, pin: D9 }
timeline:
  - { at: 100.015ms, pulse: door }
probes:
  chime: { from: door, to: chime }
expect:
  probes.chime.missed: 0
  probes.chime.responseMs.max: { max: 1 }
labels:
  events:
    door: { es: puerta }
  devices:
    door: { es: puerta }
    chime: { es: timbre }
  probes:
    chime: { es: timbre }
  queues:
    events: { es: eventos }
