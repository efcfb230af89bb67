title: { en: When the queue is full, es: Cuando la cola se llena }
about:
  en: Press post to add a reading and take to remove one. Overfill the queue, and see which readings each policy keeps.
  es: Pulsa post para agregar una lectura y take para sacar una. Desborda la cola y mira qué lecturas conserva cada política.
topic: course
firmware: main.ts
timing: ideal
params: { overflow: drop-oldest, capacity: 3 }
controls:
  overflow: { label: { en: When full, es: Si está llena }, options: [drop-oldest, reject-newest] }
  capacity: { label: { en: Capacity, es: Capacidad }, min: 1, max: 8 }
duration: 4s
devices:
  post: { type: button, pin: D2, bounce: 0ms }
  take: { type: button, pin: D3, bounce: 0ms }
timeline:
  - { at: 0ms, press: post, every: 500ms, count: 5 }
expect:
  queues.events.posted: 5
expectWhen:
  - params: { overflow: drop-oldest, capacity: 3 }
    expect:
      marks.4.text: "5 accepted | queue: 3 4 5"
      queues.events.dropped: 2
  - params: { overflow: reject-newest, capacity: 3 }
    expect:
      marks.4.text: "5 refused | queue: 1 2 3"
      queues.events.rejected: 2
  - params: { overflow: drop-oldest }
    expect:
      queues.events.rejected: 0
  - params: { overflow: reject-newest }
    expect:
      queues.events.dropped: 0
