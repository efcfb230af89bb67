title:
  en: "Lab 5: Periodic tasks with deadlines"
  es: "Práctica 5: Tareas periódicas con plazos"
about:
  en: A motor drive has three periodic tasks, and a CPU with time to spare. Yet two of them finish late.
  es: Un variador de motor tiene tres tareas periódicas y una CPU con tiempo de sobra. Aun así, dos terminan tarde.
topic: handout
firmware: main.ts
duration: 142ms
devices:
  controlDue: { type: pulse, pin: D2 }
  guardDue: { type: pulse, pin: D3 }
  reportDue: { type: pulse, pin: D4 }
  control: { type: led, pin: D9, color: green }
  guard: { type: led, pin: D10, color: yellow }
  report: { type: led, pin: D11, color: blue }
  badData: { type: led, pin: D12 }
timeline:
  # All three are due together at 2 ms, and again every 70 ms.
  - { at: 2ms, pulse: controlDue, every: 2ms }
  - { at: 2ms, pulse: guardDue, every: 7ms }
  - { at: 2ms, pulse: reportDue, every: 10ms }
probes:
  control: { from: controlDue, to: control, on: inactive }
  guard: { from: guardDue, to: guard, on: inactive }
  report: { from: reportDue, to: report, on: inactive }
deadlines:
  irq:D2: 2ms
  irq:D3: 500us
checks:
  goodData: { never: badData }
expect:
  # A deadline ends with its ISR. These follow each task to its end, wherever it runs.
  probes.control.responseMs.max: { max: 2ms }
  probes.guard.responseMs.max: { max: 500us }
  probes.report.responseMs.max: { max: 10ms }
opening:
  zoom: 25ms
  speed: 0.01
labels:
  checks:
    goodData: { en: good data, es: datos correctos }
  events:
    report: { es: informe }
  devices:
    controlDue: { en: control due, es: toca control }
    guardDue: { en: guard due, es: toca protección }
    reportDue: { en: report due, es: toca informe }
    guard: { es: protección }
    report: { es: informe }
    badData: { en: bad data, es: datos erróneos }
  probes:
    guard: { es: protección }
    report: { es: informe }
  queues:
    events: { es: eventos }
