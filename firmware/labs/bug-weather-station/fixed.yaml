firmware: fixed.ts
duration: 2s
chip: { watchdog: avr }
timeline:
  - { at: 500ms, stall: reading, for: 10s }
expect:
  resets.count: 1
  marks: { contains: [ready, ready] }
