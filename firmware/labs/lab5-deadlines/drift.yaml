title:
  en: "Lab 5: A control step that drifts"
  es: "Práctica 5: Un paso de control que se desfasa"
about:
  en: There are 120 reports. Each has one control step, which comes 0.25 µs later than in the report before.
  es: Hay 120 informes. Cada uno tiene un paso de control, que llega 0,25 µs más tarde que en el informe anterior.
topic: handout
firmware: main.ts
duration: 1.2s
devices:
  controlDue: { type: pulse, pin: D2 }
  guardDue: { type: pulse, pin: D3 }
  reportDue: { type: pulse, pin: D4 }
  report: { type: led, pin: D11, color: blue }
  badData: { type: led, pin: D12 }
timeline:
  - { at: 2ms, pulse: controlDue, every: 10.00025ms }
  - { at: 2ms, pulse: reportDue, every: 10ms }
checks:
  goodData: { never: badData }
expect:
  devices.report.activations: 120
labels:
  checks:
    goodData: { en: good data, es: datos correctos }
  events:
    report: { es: informe }
  devices:
    controlDue: { en: control due, es: toca control }
    guardDue: { en: guard due, es: toca protección }
    reportDue: { en: report due, es: toca informe }
    report: { es: informe }
    badData: { en: bad data, es: datos erróneos }
  queues:
    events: { es: eventos }
