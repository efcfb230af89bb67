title: { en: Coalescing, es: Fusión de eventos }
about:
  en: Press swipe to post a whole gesture before the loop can look. Predict which events are left to handle.
  es: Pulsa swipe para publicar un gesto entero antes de que el bucle lo vea. Predice qué eventos quedan por atender.
topic: course
firmware: main.ts
timing: ideal
params: { gesture: move, coalesce: true }
controls:
  gesture: { label: { en: Gesture, es: Gesto }, options: [move, scroll] }
  coalesce: { label: { en: Coalesce, es: Fusionar }, options: [true, false] }
duration: 1s
devices:
  swipe: { type: button, pin: D2, bounce: 0ms }
timeline:
  - { at: 0ms, press: swipe }
expect:
  marks: { contains: [move 2, tap, move 4] }
  marks.count: 3
  queues.events.coalesced: 2
