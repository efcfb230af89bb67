# Orders and the wheel's pulses come at random, so outputs played back by the clock earn nothing.
# Now and then a seed puts two pulses closer than any ISR could tell apart. If you change the seeds,
# grade the solution first. Nothing comes in the first 15 ms, which firmware may take to start.
version: 1
title:
  en: "Lab 3: Enqueue-only and heavy ISRs"
  es: "Práctica 3: ISR que solo encolan e ISR pesadas"
seeds: [3, 4, 5]
# Nothing counts unless the watchdog still guards the loop, and the belt is followed pulse by pulse.
expect:
  resets.count: 0
  watchdog.timeoutMs: { max: 200ms }
  watchdog.armedFraction: { min: 0.95 }
  watchdog.feedsFromIsr: 0
  probes.belt.missed: 0
  probes.belt.responseMs.max: { max: 0.1ms }
scenarios:
  - title:
      en: The belt is followed while labels are printed
      es: La cinta se sigue mientras se imprimen etiquetas
    weight: 1
    # The capacity is for firmware that still takes it from the scenario.
    set: &burst
      duration: 300ms
      params: { isr: enqueue, capacity: 16, labelMs: 12 }
      timeline:
        - { at: 50ms, pulse: order, every: 2ms, count: 10, arrivals: poisson }
        - { at: 55ms, press: stop }
        - { at: 15ms, pulse: wheel, every: 5ms, count: 35, arrivals: poisson }
    expect:
      devices.belt.activations: 18
      devices.printer.activeMs: { min: 24ms }
    hint:
      en: The wheel's ISR must never wait for a label. See steps 2 and 3.
      es: La ISR de la rueda nunca debe esperar a una etiqueta. Repasa los pasos 2 y 3.

  - title:
      en: Every order of a burst gets its label
      es: Cada pedido de una ráfaga recibe su etiqueta
    weight: 3
    set: *burst
    expect:
      lost.latch: 0
      devices.printer.activations: 10
      devices.printer.activeMs: { min: 120ms, max: 135ms }
      cpu.main: { min: 0.39 }
    hint:
      en: Are orders lost at the latch, or at a queue that is too small? See steps 3 and 4.
      es: ¿Los pedidos se pierden en el latch o en una cola demasiado pequeña? Repasa los pasos 3 y 4.

  - title:
      en: The brake does not wait for a label
      es: El freno no espera a una etiqueta
    weight: 2
    set: *burst
    expect:
      probes.brake.responseMs.max: { max: 1ms }
      devices.brake.activations: 1
      devices.printer.activeMs: { min: 24ms }
    hint:
      en: Even the most urgent event waits for the handler that is running. See step 5.
      es: Hasta el evento más urgente espera al manejador que está en ejecución. Repasa el paso 5.

  - title:
      en: ISRs are short, and the loop does the labels and the report
      es: Las ISR son cortas, y el bucle se ocupa de las etiquetas y del informe
    weight: 2
    set: *burst
    expect:
      cpu.isr: { max: 0.01 }
      cpu.main: { min: 0.413 }
      cpu.sleep: { min: 0.4 }
      devices.brake.activations: 1
    hint:
      en: Only the brake belongs in the stop's ISR. Its report must still be written. See step 5.
      es: En la ISR de la parada solo debe ir el freno. El informe hay que escribirlo igual. Repasa el paso 5.

  - title:
      en: In an overload it goes on printing, with no reset
      es: En una sobrecarga sigue imprimiendo, sin reinicios
    weight: 2
    seeds: 2
    set:
      duration: 400ms
      params: { isr: enqueue, capacity: 16, labelMs: 15 }
      timeline:
        - { at: 15ms, pulse: order, every: 3ms, arrivals: poisson }
        - { at: 15ms, pulse: wheel, every: 10ms, count: 25, arrivals: poisson }
    expect:
      devices.printer.activations: { min: 24, max: 27 }
      cpu.main: { min: 0.9 }
    hint:
      en: If ISRs never let the loop run, nothing feeds the watchdog. See step 6.
      es: Si las ISR nunca dejan paso al bucle, nadie alimenta el watchdog. Repasa el paso 6.
