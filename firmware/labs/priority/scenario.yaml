title: { en: An alarm behind the logs, es: Una alarma detrás de los registros }
about:
  en: Each log takes 20 ms. Compare both orders, and then delay the alarm by 5 ms.
  es: Cada registro lleva 20 ms. Compara los dos órdenes, y después retrasa la alarma 5 ms.
topic: course
lesson: 7
firmware: main.ts
timing: ideal
params: { order: fifo, logs: 4, alarmAfterMs: 0 }
controls:
  order: { label: { en: Order, es: Orden }, options: [fifo, priority] }
  logs: { label: { en: Logs, es: Registros }, min: 0, max: 500 }
  alarmAfterMs: { label: { en: Alarm after, es: Alarma tras }, unit: ms, min: 0, max: 100 }
duration: 11s
devices:
  burst: { type: button, pin: D2, bounce: 0ms }
  siren: { type: buzzer, pin: D9 }
probes:
  alarm: { from: burst, to: siren }
timeline:
  - { at: 0ms, press: burst }
expect:
  events.alarm.handled: 1
expectWhen:
  - params: { order: fifo, logs: 4, alarmAfterMs: 0 }
    expect:
      events.alarm.waitMs.max: 80
      probes.alarm.responseMs.max: 80
  - params: { order: fifo, logs: 500, alarmAfterMs: 0 }
    expect:
      events.alarm.waitMs.max: 10000
  - params: { order: priority, alarmAfterMs: 0 }
    expect:
      events.alarm.waitMs.max: 0
      probes.alarm.responseMs.max: 0
  - params: { order: priority }
    expect:
      events.alarm.waitMs.max: { max: 20 } # The log that has started runs to its end.
opening:
  question:
    en: The logs are posted, and then an alarm. How long does the alarm wait?
    es: Se publican los registros y, después, una alarma. ¿Cuánto espera la alarma?
  view: flow
  board: false
  zoom: 130ms
  speed: 0.015
  until: 120ms
  waitFor:
    - { idle: true }
  answer:
    en: "The alarm waited {events.alarm.waitMs.max} ms."
    es: "La alarma esperó {events.alarm.waitMs.max} ms."
labels:
  events:
    log: { es: registro }
    alarm: { es: alarma }
  devices:
    burst: { es: ráfaga }
    siren: { es: sirena }
  queues:
    events: { es: eventos }
  probes:
    alarm: { es: alarma }
