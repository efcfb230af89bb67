# A task is timed at the pins, from its pulse until its LED goes off, so it may run in an ISR or in
# the loop. The deadlines of scenario.yaml end with the ISR, and one that only posts would meet them.
version: 1
seeds: 1 # Nothing here is random.
scenarios:
  - title:
      en: Every control step ends within 2 ms
      es: Cada paso de control termina en 2 ms como mucho
    weight: 3
    expect:
      <<: &allWork
        devices.control.activations: 70
        devices.guard.activations: 20
        devices.report.activations: 14
        devices.report.onMs.min: { min: 3.9ms }
        cpu.sleep: { max: 0.2 }
      deadlines.irq:D2.missed: 0
      probes.control.missed: 0
      probes.control.responseMs.max: { max: 2ms }
    hint:
      en: For how long are interrupts masked? See step 2.
      es: ¿Cuánto tiempo están enmascaradas las interrupciones? Repasa el paso 2.

  - title:
      en: The guard ends within 0.5 ms, also if it is due during a control step
      es: La protección termina en 0,5 ms como mucho, aunque toque durante un paso de control
    weight: 3
    set: { timeline.1.at: 2.1ms }
    expect:
      <<: *allWork
      deadlines.irq:D3.missed: 0
      probes.guard.missed: 0
      probes.guard.responseMs.max: { max: 500us }
    hint:
      en: Which task can least afford to wait? See step 3.
      es: ¿Qué tarea es la que menos puede esperar? Repasa el paso 3.

  - title:
      en: Every report ends within 10 ms, with a recent measurement
      es: Cada informe termina en 10 ms como mucho, con una medida reciente
    weight: 2
    expect:
      <<: *allWork
      checks.goodData.ok: true
      probes.report.missed: 0
      probes.report.responseMs.max: { max: 10ms }
    hint:
      en: All three tasks must run each time that they are due, and each report must read the figures again.
      es: Las tres tareas deben ejecutarse cada vez que toca, y cada informe debe volver a leer los datos.

  - title:
      en: A report never mixes two control steps, whenever one comes
      es: Un informe nunca mezcla dos pasos de control, lleguen cuando lleguen
    weight: 2
    scenario: race.yaml
    set: { duration: 3.5ms } # Each timing is a whole run, and the report has read its figures by then.
    explore: { step: 0, from: 1.9ms, to: 2.1ms, runs: 100 }
    hint:
      en: An interrupt can come between drive.speed() and drive.current(). See step 2.
      es: Puede llegar una interrupción entre drive.speed() y drive.current(). Repasa el paso 2.
