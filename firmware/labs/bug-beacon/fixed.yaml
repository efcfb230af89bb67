firmware: fixed.ts
duration: 5s
chip: { uptime: 4294965296ms }
devices:
  lamp: { type: led, pin: D10 }
expect:
  devices.lamp.activations: 10
labels:
  devices:
    lamp: { es: lámpara }
