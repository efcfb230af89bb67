title: { en: Node's phases, es: Las fases de Node }
about:
  en: "Four small programs for Node's event loop: read them under Code. For which does the start-up time matter?"
  es: "Cuatro programas para el bucle de eventos de Node: léelos en Código. ¿En cuáles influye el tiempo de arranque?"
topic: course
lesson: 21
firmware: main.ts
timing: ideal
params: { program: all-phases, startupMs: 0 }
controls:
  program:
    { label: { en: Program, es: Programa }, options: [race, inside-io, next-tick, all-phases] }
  startupMs: { label: { en: Start-up, es: Arranque }, unit: ms, min: 0, max: 2, step: 0.1 }
duration: 200ms
devices:
  again: { type: button, pin: D2, bounce: 0ms }
expect:
  events.timeout.handled: { min: 1 }
  events.immediate.handled: { min: 1 }
expectWhen:
  - params: { program: all-phases }
    expect:
      marks: { contains: ["2", "5", t, "4", "3", "1"] }
      marks.count: 6
  - params: { program: inside-io }
    expect:
      marks: { contains: ["2", "1"] }
  - params: { program: race, startupMs: 0 }
    expect:
      marks: { contains: ["2", "1"] }
  - params: { program: race, startupMs: 2 }
    expect:
      marks: { contains: ["1", "2"] }
  - params: { program: next-tick, startupMs: 0 }
    expect:
      marks: { contains: ["2", "4", "3", "1"] }
  - params: { program: next-tick, startupMs: 2 }
    expect:
      marks: { contains: ["2", "4", "1", "3"] }
  - params: { program: next-tick }
    expect:
      marks: { contains: ["2", "4"] }
opening:
  question:
    en: Each callback writes a mark. The phases are timers, poll and check, with nextTick after each callback. In what order do the marks come?
    es: Cada callback escribe una marca. Las fases son timers, poll y check, con nextTick tras cada callback. ¿En qué orden salen las marcas?
  view: flow
  board: false
  zoom: 12ms
  speed: 0.01
  until: 110ms
labels:
  devices:
    again: { es: repetir }
