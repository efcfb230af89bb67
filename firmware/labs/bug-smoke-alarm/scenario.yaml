title: { en: The alarm that falls silent, es: La alarma que se calla }
about:
  en: The siren sounds when the fire starts. After a reset it stays silent, in a room full of smoke.
  es: La sirena suena cuando empieza el fuego. Tras un reinicio se queda callada, con la sala llena de humo.
topic: bug
firmware: main.ts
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
