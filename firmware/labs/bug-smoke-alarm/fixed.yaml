firmware: fixed.ts
duration: 2s
devices:
  smoke: { type: smoke, pin: D4 }
  siren: { type: buzzer, pin: D9 }
timeline:
  - { at: 500ms, set: smoke, to: true }
  - { at: 1s, reset: external }
expect:
  devices.siren.active: true
  devices.siren.activeMs: { min: 1450, max: 1500 }
labels:
  devices:
    smoke: { es: humo }
    siren: { es: sirena }
