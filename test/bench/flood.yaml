firmware: flood.ts
params: { periodMs: 0.5, capacity: 8, urgent: false }
duration: 100s
