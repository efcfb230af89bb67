title: { en: An alarm behind the logs, es: Una alarma detrás de los registros }
about:
  en: Press burst to post logs of 20 ms and then an alarm. See how long the siren takes with 500 logs, in each order.
  es: Pulsa burst para publicar registros de 20 ms y después una alarma. Mira cuánto tarda la sirena con 500 registros, en cada orden.
topic: course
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
