title: { en: Boiler panel, es: Panel de la caldera }
about:
  en: Buttons, a thermometer and a smoke detector post events, and one loop handles them.
  es: Unos botones, un termómetro y un detector de humo publican eventos, y un solo bucle los atiende.
topic: start
firmware: main.ts
params: { isr: enqueue, order: fifo }
controls:
  isr: { label: { en: ISRs, es: ISR }, options: [enqueue, heavy] }
  order: { label: { en: Order, es: Orden }, options: [fifo, priority] }
duration: 10s
devices:
  up: { type: button, pin: D2 }
  down: { type: button, pin: D3 }
  mode: { type: button, pin: D7 }
  smoke: { type: smoke, pin: D4 }
  temp: { type: temperature, pin: A0, ready: D5, period: 40ms, celsius: 21 }
  siren: { type: buzzer, pin: D9 }
  modeLed: { type: led, pin: D10, color: green }
  burner: { type: relay, pin: D11 }
probes:
  alarm: { from: smoke, to: siren }
  mode: { from: mode, to: modeLed, on: change }
expect:
  resets.count: 0
  lost.queue: 0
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
