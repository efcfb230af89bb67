title: { en: Handler budgets, es: Presupuestos de tiempo }
about:
  en: Press save a few times. Most saves are quick, but every fourth breaks the budget and makes the samples late.
  es: Pulsa save varias veces. Casi siempre es rápido, pero una de cada cuatro supera el presupuesto y retrasa las muestras.
topic: course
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
