title: { en: Node's phases, es: Las fases de Node }
about:
  en: "Each turn of Node's loop goes through timers, poll and check, with nextTick after each callback. For which programs does the start-up time matter?"
  es: "Cada vuelta del bucle de Node pasa por timers, poll y check, con nextTick tras cada callback. ¿En qué programas influye el tiempo de arranque?"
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
    en: "In what order does this program write its marks?\nsetTimeout(“1”, 100); setImmediate(“2”); io(5 ms, { setTimeout(“3”, 0); nextTick(“t”); setImmediate(“4”) }); setImmediate(“5”)"
    es: "¿En qué orden escribe sus marcas este programa?\nsetTimeout(«1», 100); setImmediate(«2»); io(5 ms, { setTimeout(«3», 0); nextTick(«t»); setImmediate(«4») }); setImmediate(«5»)"
  questionWhen:
    - params: { program: race }
      question:
        en: "In what order does this program write its marks?\nsetTimeout(“1”, 0); setImmediate(“2”)"
        es: "¿En qué orden escribe sus marcas este programa?\nsetTimeout(«1», 0); setImmediate(«2»)"
    - params: { program: inside-io }
      question:
        en: "In what order does this program write its marks?\nio(5 ms, { setTimeout(“1”, 0); setImmediate(“2”) })"
        es: "¿En qué orden escribe sus marcas este programa?\nio(5 ms, { setTimeout(«1», 0); setImmediate(«2») })"
    - params: { program: next-tick }
      question:
        en: "In what order does this program write its marks?\nsetTimeout(“1”, 0); nextTick(“2”); setImmediate(“3”); nextTick(“4”)"
        es: "¿En qué orden escribe sus marcas este programa?\nsetTimeout(«1», 0); nextTick(«2»); setImmediate(«3»); nextTick(«4»)"
  view: flow
  board: false
  zoom: 12ms
  speed: 0.01
  until: 110ms
labels:
  devices:
    again: { es: repetir }
