firmware: fixed.ts
duration: 4s
devices:
  button: { type: button, pin: D2, bounce: 0ms }
timeline:
  - { at: 200ms, press: button, hold: 80ms, every: 700ms, count: 2 }
  - { at: 2s, press: button, hold: 1s }
expect:
  marks.count: 3
