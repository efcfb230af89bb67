title: { en: The slow kitchen timer, es: El temporizador lento }
about:
  en: Set to 2 s, it goes off late, though its queue never drops an event.
  es: Programado para 2 s, avisa tarde, aunque su cola no descarta ningún evento.
topic: bug
firmware: main.ts
duration: 2.5s
devices:
  saving: { type: led, pin: D8, color: yellow }
  bell: { type: buzzer, pin: D9 }
expect:
  # It rings from 2 s to the end.
  devices.bell.active: true
  devices.bell.activations: 1
  devices.bell.activeMs: { min: 499, max: 501 }
  devices.saving.activations: { min: 7 }
labels:
  events:
    save: { es: guardar }
    done: { es: fin }
  devices:
    saving: { es: guardando }
    bell: { es: campana }
  queues:
    events: { es: eventos }
