title: { en: The late chime, es: El timbre tardío }
about:
  en: The chime nearly always sounds at once, but now and then it is 100 ms late.
  es: El timbre casi siempre suena al instante, pero de vez en cuando se retrasa 100 ms.
topic: bug
firmware: main.ts
duration: 300ms
devices:
  door: { type: pulse, pin: D3 }
  chime: { type: buzzer, pin: D9 }
timeline:
  - { at: 100.015ms, pulse: door }
probes:
  chime: { from: door, to: chime }
expect:
  probes.chime.missed: 0
  probes.chime.responseMs.max: { max: 1 }
labels:
  events:
    door: { es: puerta }
  devices:
    door: { es: puerta }
    chime: { es: timbre }
  probes:
    chime: { es: timbre }
  queues:
    events: { es: eventos }
