title: { en: When the queue is full, es: Cuando la cola se llena }
about:
  en: "A full queue must lose something. There is no loop here: you take the readings out."
  es: "Una cola llena tiene que perder algo. Aquí no hay bucle: las lecturas las sacas tú."
topic: course
lesson: 10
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
opening:
  question:
    en: Readings 1 to 5 are posted, and nobody takes any. Which ones stay in the queue?
    es: Se publican las lecturas 1 a 5 y nadie saca ninguna. ¿Cuáles quedan en la cola?
  view: flow
  board: false
  zoom: 2.5s
  speed: 0.4
  until: 2.3s
labels:
  events:
    reading: { es: lectura }
  devices:
    post: { es: publicar }
    take: { es: sacar }
  queues:
    events: { es: eventos }
  output:
    "{} accepted | queue:{}": { es: "{} aceptada | cola:{}" }
    "{} refused | queue:{}": { es: "{} rechazada | cola:{}" }
    "nothing taken | queue:": { es: "nada que sacar | cola:" }
    "{} taken | queue:{}": { es: "{} sacada | cola:{}" }
