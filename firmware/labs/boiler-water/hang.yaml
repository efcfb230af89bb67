title: { en: A hang with the heater on, es: Un bloqueo con la resistencia encendida }
about:
  en: A handler hangs while the water heats. An output keeps its level until firmware changes it, or a reset lets go of the pin.
  es: Un manejador se bloquea mientras el agua se calienta. Una salida mantiene su nivel hasta que el firmware lo cambia, o un reinicio suelta el pin.
topic: start
firmware: main.ts
params: { hysteresis: 2, watchdog: false }
controls:
  watchdog: { label: { en: Watchdog, es: Watchdog }, options: [false, true] }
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
  - { at: 20s, stall: draw, for: 10min }
expectWhen:
  - params: { watchdog: false }
    expect:
      devices.boiler.values.celsius.last: 100
      devices.boiler.active: true
  - params: { watchdog: true }
    expect:
      resets.count: 1
      devices.boiler.values.celsius.max: { max: 66 }
opening:
  question:
    en: At 20 s the handler that draws the LCD hangs. What does the LCD say a minute later, and how hot is the water?
    es: A los 20 s se bloquea el manejador que dibuja el LCD. ¿Qué dice el LCD un minuto después, y a qué temperatura está el agua?
  view: live
  zoom: 2min
  speed: 10
  until: 2min
