# Presses come at random, so outputs played back by the clock earn nothing. With these seeds no two
# presses overlap, and each job has time to finish before it is asked for again. If you change them,
# grade the solution first.
version: 1
title:
  en: "Lab 2: Long handlers and the watchdog"
  es: "Práctica 2: Manejadores largos y el watchdog"
seeds: [66, 120]
# Nothing counts unless the watchdog still guards the loop.
expect:
  watchdog.timeoutMs: { max: 250ms }
  watchdog.armedFraction: { min: 0.98 }
  watchdog.feedsFromIsr: 0
scenarios:
  - title:
      en: The CPU verifies the memory in full, with no reset
      es: La CPU verifica toda la memoria, sin reinicios
    weight: 1.5
    set: &verifying
      duration: 2s
      params.verifyMs: 400
      timeline:
        - { at: 105ms, press: verify, every: 800ms, count: 2, arrivals: poisson }
        - &presses { at: 150ms, press: light, every: 300ms, count: 6, arrivals: poisson }
    expect: &verified
      resets.count: 0
      probes.verify.missed: 0
      probes.verify.responseMs.min: { min: 399ms }
      probes.verify.responseMs.max: { max: 500ms }
      cpu.main: { min: 0.39, max: 0.5 }
    hint:
      en: The chunks must add up to verifyMs of CPU work, each time that it is asked for. See step 5.
      es: Los trozos deben sumar verifyMs de trabajo de la CPU, cada vez que se pide. Repasa el paso 5.

  - title:
      en: The lamp answers at once while it verifies
      es: La lámpara responde enseguida durante la verificación
    weight: 3
    set: *verifying
    expect:
      <<: *verified
      devices.lamp.activations: 3
      probes.light.missed: 0
      probes.light.responseMs.max: { max: 30ms }
    hint:
      en: A press waits for the chunk that is running. How long is yours? See step 5.
      es: Una pulsación espera al trozo que se está ejecutando. ¿Cuánto dura el tuyo? Repasa el paso 5.

  - title:
      en: The upload takes its full time, with no reset
      es: El envío dura lo que debe, sin reinicios
    weight: 1.5
    set: &uploading
      duration: 2s
      params.uploadMs: 450
      timeline:
        - { at: 105ms, press: upload, every: 800ms, count: 2, arrivals: poisson }
        - *presses
    expect: &uploaded
      resets.count: 0
      probes.upload.missed: 0
      probes.upload.responseMs.min: { min: 449ms }
      probes.upload.responseMs.max: { max: 550ms }
    hint:
      en: The sent LED lights after uploadMs, and no handler may wait that long. See step 6.
      es: El LED sent se enciende al cabo de uploadMs, y ningún manejador puede esperar tanto. Repasa el paso 6.

  - title:
      en: The CPU is free while it uploads
      es: La CPU queda libre durante el envío
    weight: 3
    set: *uploading
    expect:
      <<: *uploaded
      devices.lamp.activations: 3
      probes.light.missed: 0
      probes.light.responseMs.max: { max: 30ms }
      cpu.sleep: { min: 0.9 }
    hint:
      en: Let hal.worker do the waiting, and its interrupt tell you when it is over. See step 6.
      es: Deja que espere hal.worker, y que su interrupción te avise al terminar. Repasa el paso 6.

  - title:
      en: After a hang, the watchdog brings the oven back
      es: Si el programa se cuelga, el watchdog recupera el horno
    weight: 1
    scenario: hang.yaml
    seeds: [3, 10]
    set:
      duration: 1s
      probes.light: { from: light, to: lamp, on: change }
      timeline:
        - { at: 205ms, stall: main, for: 5s }
        - { at: 300ms, set: smoke, to: true }
        - { at: 600ms, press: light, every: 200ms, count: 2, arrivals: poisson }
    expect:
      resets.count: 1
      resets.0.cause: watchdog
      probes.alarm.responseMs.max: { max: 300ms }
      devices.lamp.activations: 1
      probes.light.missed: 0
      probes.light.responseMs.max: { max: 30ms }
    hint:
      en: Only the loop may feed the watchdog, and its timeout stays as it was. See step 4.
      es: Solo el bucle puede alimentar el watchdog, y su plazo no cambia. Repasa el paso 4.
