firmware: fixed.ts
duration: 2.5s
expect:
  marks.0.atMs: { min: 1999, max: 2001 }
  events.save.handled: { min: 7 }
