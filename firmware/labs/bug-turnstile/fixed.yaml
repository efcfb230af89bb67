firmware: fixed.ts
duration: 600ms
devices:
  sensor: { type: pulse, pin: D3, ack: D8 }
timeline:
  - { at: 210ms, pulse: sensor, every: 200ms, count: 2 }
expect:
  marks.count: 2
  resets.count: 0
