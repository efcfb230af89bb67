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
  lost.total: 0
expectWhen:
  - params: { gesture: move, coalesce: true }
    expect:
      marks: { contains: [move 2, tap, move 4] }
      marks.count: 3
      queues.events.coalesced: 2
  - params: { gesture: scroll, coalesce: true }
    expect:
      marks: { contains: [scroll 20, buy, scroll 50] }
      marks.count: 3
      queues.events.coalesced: 3
  - params: { gesture: move, coalesce: false }
    expect:
      marks: { contains: [move 1, move 2, tap, move 3, move 4] }
  - params: { gesture: scroll, coalesce: false }
    expect:
      marks: { contains: [scroll 10, scroll 20, buy, scroll 30, scroll 40, scroll 50] }
