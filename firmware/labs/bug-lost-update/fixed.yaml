firmware: fixed.ts
duration: 400ms
devices:
  car: { type: pulse, pin: D3 }
timeline:
  - { at: 100.012ms, pulse: car }
expect:
  marks.0.text: 8 parked
