title: { en: A boiler whose water heats, es: Una caldera que calienta el agua }
about:
  en: Firmware switches a heater, and the water answers, late. Turn the knob for the set point, and press the boiler to open its tap.
  es: El firmware enciende una resistencia, y el agua responde con retraso. Gira el mando para fijar la consigna, y pulsa la caldera para abrir su grifo.
topic: start
firmware: main.ts
params: { hysteresis: 2, watchdog: true }
controls:
  hysteresis: { label: { en: Hysteresis, es: Histéresis }, unit: °C, min: 0, max: 10 }
duration: 2min
devices:
  boiler:
    {
      type: custom,
      model: provided/boiler.ts,
      pins: { heater: D6, sensor: A0 },
      with: { watts: 2000, litres: 0.5 },
    }
  knob: { type: potentiometer, pin: A1, percent: 60 }
  lcd: { type: lcd, rs: D7, e: D8, data: [D9, D10, D11, D12] }
labels:
  checks:
    warm: { es: caliente }
    safe: { es: sin peligro }
    recovers: { es: se recupera }
  events:
    sample: { es: muestra }
    draw: { es: dibujar }
  queues:
    events: { es: eventos }
  devices:
    boiler: { es: caldera }
    knob: { es: mando }
    lcd: { es: pantalla }
timeline:
  - { at: 70s, press: boiler, hold: 10s }
checks:
  warm: { at: 65s, is: [boiler.celsius > 60, not boiler, lcd shows 60°C] }
  safe: { never: boiler.celsius > 70 }
  recovers: { at: 115s, is: boiler.celsius > 55 }
expect:
  resets.count: 0
  findings.count: 0
opening:
  question:
    en: The set point is 60 °C, and the heater goes off when the thermometer reads 61 °C. How hot does the water get?
    es: La consigna es de 60 °C, y la resistencia se apaga cuando el termómetro marca 61 °C. ¿A qué temperatura llega el agua?
  view: live
  zoom: 2min
  speed: 5
  until: 65s
  answer:
    en: It reached {devices.boiler.values.celsius.max} °C. The thermometer lags behind the water, and the element is still hot when it is switched off.
    es: Llegó a {devices.boiler.values.celsius.max} °C. El termómetro va por detrás del agua, y la resistencia sigue caliente cuando se apaga.
