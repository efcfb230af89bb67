title: { en: Delegating to a worker, es: Delegar en un trabajador }
about:
  en: Work that cannot be cut into chunks can go to a worker. Then let the handler do it, and compare.
  es: El trabajo que no se puede trocear se puede dar a un trabajador. Después deja que lo haga el manejador, y compara.
topic: course
lesson: 14
firmware: main.ts
timing: ideal
params: { doneBy: worker, jobMs: 3000 }
controls:
  doneBy: { label: { en: Done by, es: La hace }, options: [worker, handler] }
  jobMs: { label: { en: Job, es: Tarea }, unit: ms, min: 100, max: 5000, step: 100 }
duration: 6s
devices:
  job: { type: button, pin: D2, bounce: 0ms }
  click: { type: button, pin: D3, bounce: 0ms }
  clickLed: { type: led, pin: D11, color: green }
timeline:
  - { at: 0ms, press: job }
  - { at: 500ms, press: click, every: 1s, count: 3 }
expect:
  events.click.handled: 3
expectWhen:
  - params: { doneBy: worker, jobMs: 3000 }
    expect:
      marks: { contains: [click, click, click, job 1 done] }
      marks.3.atMs: 3000
  - params: { doneBy: worker }
    expect:
      events.click.waitMs.max: 0
  - params: { doneBy: handler, jobMs: 3000 }
    expect:
      events.click.waitMs.max: 2500
opening:
  question:
    en: A long job starts at 0 s, and clicks come at 0.5, 1.5 and 2.5 s. How long does each click wait?
    es: Una tarea larga empieza a los 0 s y llegan clics a los 0,5, 1,5 y 2,5 s. ¿Cuánto espera cada clic?
  view: flow
  board: false
  zoom: 3.5s
  speed: 0.5
  until: 3.3s
  waitFor:
    - { idle: true, atLeast: { events.result.handled: 1 } }
  answer:
    en: "The clicks waited {waits.click} ms."
    es: "Los clics esperaron {waits.click} ms."
labels:
  events:
    job: { es: tarea }
    result: { es: resultado }
    click: { es: clic }
  devices:
    job: { es: tarea }
    click: { es: clic }
    clickLed: { en: click LED, es: LED de clic }
  queues:
    events: { es: eventos }
  output:
    "job {} done": { es: "tarea {} terminada" }
