title: { en: Handler budgets, es: Presupuestos de tiempo }
about:
  en: "A budget says how long a handler may take. It stops nothing: it only counts each overrun."
  es: "Un presupuesto dice cuánto puede tardar un manejador. No detiene nada: solo cuenta cada exceso."
topic: course
lesson: 18
firmware: main.ts
timing: ideal
params: { budgetMs: 10, saveMs: 5 }
controls:
  budgetMs: { label: { en: Budget, es: Presupuesto }, unit: ms, min: 1, max: 100 }
  saveMs: { label: { en: A save takes, es: Guardar tarda }, unit: ms, min: 1, max: 100 }
duration: 3s
devices:
  save: { type: button, pin: D2, bounce: 0ms }
timeline:
  - { at: 110ms, press: save, every: 300ms, count: 8 }
expect:
  events.save.handled: 8
expectWhen:
  - params: { budgetMs: 10, saveMs: 5 }
    expect:
      events.save.overruns: 2
  - params: { budgetMs: 10 }
    expect:
      events.sample.overruns: 0
  - params: { saveMs: 5 }
    expect:
      events.sample.waitMs.max: 35
opening:
  question:
    en: There are 8 saves, and every fourth must first erase the memory for 40 ms. How many break the budget, and what happens to the samples?
    es: Se guarda 8 veces, y una de cada cuatro borra antes la memoria durante 40 ms. ¿Cuántas superan el presupuesto, y qué les pasa a las muestras?
  view: timeline
  board: false
  zoom: 2.5s
  speed: 0.4
  until: 2.4s
  answer:
    en: "Saves over budget: {events.save.overruns} of {events.save.handled}. A sample waited up to {events.sample.waitMs.max} ms."
    es: "Superan el presupuesto {events.save.overruns} de {events.save.handled}. Una muestra llegó a esperar {events.sample.waitMs.max} ms."
labels:
  events:
    sample: { es: muestra }
    save: { es: guardar }
  devices:
    save: { es: guardar }
  queues:
    events: { es: eventos }
