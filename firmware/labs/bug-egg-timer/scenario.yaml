title: { en: The slow kitchen timer, es: El temporizador lento }
about:
  en: Set to 2 s, it goes off late, though its queue never drops an event.
  es: Programado para 2 s, avisa tarde, aunque su cola no descarta ningún evento.
topic: bug
firmware: main.ts
duration: 2.5s
expect:
  marks.0.atMs: { min: 1999, max: 2001 }
  events.save.handled: { min: 7 }
