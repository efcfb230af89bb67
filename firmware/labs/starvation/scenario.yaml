title: { en: Starvation, es: Inanición }
about:
  en: Hold key down and press read. The LED changes only when you let go, unless you choose a remedy.
  es: Mantén pulsado key y pulsa read. El LED solo cambia cuando lo sueltas, salvo que elijas un remedio.
topic: course
firmware: main.ts
timing: ideal
params: { remedy: none, agingMs: 50, maxUrgentInARow: 3 }
controls:
  remedy: { label: { en: Remedy, es: Remedio }, options: [none, aging, cap] }
  agingMs:
    {
      label: { en: Aging step, es: Paso de envejecimiento },
      unit: ms,
      min: 10,
      max: 1000,
      step: 10,
    }
  maxUrgentInARow:
    { label: { en: Urgent events in a row, es: Eventos urgentes seguidos }, min: 1, max: 50 }
duration: 3s
devices:
  key: { type: button, pin: D2, bounce: 0ms }
  read: { type: button, pin: D3, bounce: 0ms }
  readingLed: { type: led, pin: D10, color: green }
probes:
  reading: { from: read, to: readingLed, on: change }
timeline:
  - { at: 0ms, press: key, hold: 4s }
  - { at: 0ms, press: read }
expect:
  events.press.handled: { min: 299 }
expectWhen:
  - params: { remedy: none }
    expect:
      events.reading.handled: 0
      probes.reading.missed: 1
  - params: { remedy: aging, agingMs: 50 }
    expect:
      events.reading.waitMs.max: 50
  - params: { remedy: aging }
    expect:
      events.reading.handled: 1
      probes.reading.missed: 0
  - params: { remedy: cap, maxUrgentInARow: 3 }
    expect:
      events.reading.waitMs.max: 40
  - params: { remedy: cap }
    expect:
      events.reading.handled: 1
      probes.reading.missed: 0
