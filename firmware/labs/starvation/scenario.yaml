title: { en: Starvation, es: Inanición }
about:
  en: Presses outrank readings, and a held key repeats without a pause. Try each remedy.
  es: Las pulsaciones tienen más prioridad que las lecturas, y una tecla mantenida se repite sin pausa. Prueba cada remedio.
topic: course
lesson: 8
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
opening:
  question:
    en: The key is held down, and a reading is posted. Each handler takes 10 ms. When is the reading handled?
    es: La tecla se mantiene pulsada y se publica una lectura. Cada manejador tarda 10 ms. ¿Cuándo se atiende la lectura?
  view: flow
  board: false
  zoom: 130ms
  speed: 0.01
  until: 120ms
  waitFor:
    - { params: { remedy: none } } # Its turn does not come while the key is held.
    - { atLeast: { events.reading.handled: 1 } }
  answer:
    en: "Presses taken from the queue: {events.press.handled}. Readings taken: {events.reading.handled}. Wait until its handler (ms): {events.reading.waitMs.max}"
    es: "Pulsaciones sacadas de la cola: {events.press.handled}. Lecturas sacadas: {events.reading.handled}. Espera hasta su manejador (ms): {events.reading.waitMs.max}"
labels:
  events:
    press: { es: pulsación }
    reading: { es: lectura }
  devices:
    key: { es: tecla }
    read: { es: leer }
    readingLed: { en: reading, es: lectura }
  queues:
    events: { es: eventos }
  probes:
    reading: { es: lectura }
