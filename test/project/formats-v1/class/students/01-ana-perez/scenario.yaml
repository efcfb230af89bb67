title: { en: A button and a lamp, es: Un botón y una lámpara }
about:
  en: The least firmware with an ISR, a queue and a handler. Make the handler slow, and press fast.
  es: El firmware mínimo con ISR, cola y manejador. Haz lento el manejador y pulsa deprisa.
topic: start

firmware: main.ts
params: { workMs: 2 }
controls:
  workMs:
    label: { en: Work for each press, es: Trabajo por pulsación }
    unit: ms
    min: 0
    max: 2000

duration: 2s
devices:
  button: { type: button, pin: D2 }
  lamp: { type: led, pin: D13 }
timeline:
  - { at: 200ms, press: button, every: 500ms, count: 3 }
probes:
  toggle: { from: button, to: lamp, on: change }
expect:
  events.press.handled: 3
  marks: { contains: [lamp on, lamp off, lamp on] }
  probes.toggle.responseMs.max: { max: 10ms }
