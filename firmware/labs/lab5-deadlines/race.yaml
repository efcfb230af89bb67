title:
  en: "Lab 5: One report and one control step"
  es: "Práctica 5: Un informe y un paso de control"
about:
  en: For irqlab explore, which moves the control step to every point at which it can interrupt the report.
  es: Para irqlab explore, que lleva el paso de control a cada punto en el que puede interrumpir el informe.
topic: handout
firmware: main.ts
duration: 10ms
devices:
  controlDue: { type: pulse, pin: D2 }
  reportDue: { type: pulse, pin: D4 }
  report: { type: led, pin: D11, color: blue }
  badData: { type: led, pin: D12 }
timeline:
  - { at: 3ms, pulse: controlDue }
  - { at: 2ms, pulse: reportDue }
checks:
  goodData: { never: badData }
expect:
  devices.report.activations: 1
labels:
  checks:
    goodData: { en: good data, es: datos correctos }
  events:
    report: { es: informe }
  devices:
    controlDue: { en: control due, es: toca control }
    reportDue: { en: report due, es: toca informe }
    report: { es: informe }
    badData: { en: bad data, es: datos erróneos }
  queues:
    events: { es: eventos }
