# The same firmware passes when the car comes a little later.
firmware: main.ts
duration: 400ms
devices:
  car: { type: pulse, pin: D3 }
timeline:
  - { at: 100.1ms, pulse: car }
expect:
  marks.0.text: 8 parked
