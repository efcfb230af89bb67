firmware: panel-spin.ts
duration: 60s
expect:
  resets.count: 0
  queues.events.rejected: 0
  events.tick.handled: { min: 59990 }
