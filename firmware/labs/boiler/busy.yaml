# Something to compare, sweep and export: one slow handler, with a press and smoke while it runs.
title: { en: "Boiler panel, on a busy day", es: "Panel de la caldera, en un día ajetreado" }
about:
  en: One slow handler, with a press and smoke while it runs. Compare how soon the siren sounds in each variant.
  es: Un manejador lento, con una pulsación y humo mientras dura. Compara cuánto tarda la sirena en cada variante.
firmware: main.ts
params: { isr: enqueue, order: fifo }
controls:
  isr: { label: { en: ISRs, es: ISR }, options: [enqueue, heavy] }
  order: { label: { en: Order, es: Orden }, options: [fifo, priority] }
duration: 4s
devices:
  up: { type: button, pin: D2 }
  down: { type: button, pin: D3 }
  mode: { type: button, pin: D7 }
  smoke: { type: smoke, pin: D4 }
  temp: { type: temperature, pin: A0, ready: D5, period: 40ms, celsius: 21 }
  siren: { type: buzzer, pin: D9 }
  modeLed: { type: led, pin: D10, color: green }
  burner: { type: relay, pin: D11 }
timeline:
  - { at: 1s, stall: reading, for: 250ms }
  - { at: 505ms, press: mode, every: 550ms, count: 6 }
  - { at: 1200ms, set: smoke, to: true }
  - { at: 2500ms, set: smoke, to: false }
probes:
  alarm: { from: smoke, to: siren }
  mode: { from: mode, to: modeLed, on: change }
expect:
  resets.count: 0
  lost.total: 0
  probes.alarm.missed: 0
  probes.mode.missed: 0
labels:
  events:
    press: { es: pulsación }
    reading: { es: lectura }
    emergency: { es: emergencia }
  devices:
    up: { es: subir }
    down: { es: bajar }
    mode: { es: modo }
    smoke: { es: humo }
    siren: { es: sirena }
    modeLed: { es: LED de modo }
    burner: { es: quemador }
  probes:
    alarm: { es: alarma }
    mode: { es: modo }
  queues:
    events: { es: eventos }
