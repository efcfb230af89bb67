# Presses and screws come at random, so outputs played back by the clock earn nothing. With these
# seeds no two presses or screws overlap, and every stimulus leaves time for its answer. If you
# change them, grade the solution first. The slow clock is for firmware that still polls, which it
# makes eight times quicker to grade.
version: 1
title: { en: "Lab 1: Buttons and sensors", es: "Práctica 1: Botones y sensores" }
seeds: [7, 16]
scenarios:
  - title:
      en: Each press toggles the lamp once
      es: Cada pulsación conmuta la lámpara una vez
    weight: 2
    set: &shift
      duration: 2s
      devices.button.bounce: 6ms
      chip.clock: 2MHz
      probes.count: { from: beam, to: counter }
      timeline:
        - { at: 170ms, press: button, every: 400ms, count: 4, arrivals: poisson }
        - { at: 140ms, pulse: beam, every: 100ms, count: 12, arrivals: poisson }
        - { at: 450ms, set: motor, to: 42 }
        - { at: 1650ms, set: motor, to: 38 }
    expect:
      devices.lamp.activations: 2
      devices.lamp.active: false
      probes.light.missed: 0
      probes.light.responseMs.max: { max: 50ms }
    hint:
      en: Does the pin have a pull-up? Does the ISR ignore bounce, on release too? See steps 1 and 5.
      es: ¿Tiene pull-up el pin? ¿Ignora la ISR los rebotes, también al soltar? Repasa los pasos 1 y 5.

  - title:
      en: Short pulses are noticed
      es: Los pulsos cortos se detectan
    weight: 2
    set: *shift
    expect:
      devices.counter.activations: { min: 10, max: 12 }
      probes.count.responseMs.count: { min: 9 }
      probes.count.responseMs.max: { max: 50ms }
    hint:
      en: A pulse can come and go between two looks at the pin. See step 4.
      es: Un pulso puede empezar y terminar entre dos consultas del pin. Repasa el paso 4.

  - title:
      en: A clump is counted in full, even while the display is redrawn
      es: Una ráfaga se cuenta entera, incluso mientras se redibuja la pantalla
    weight: 3
    seeds: [1, 2]
    set:
      duration: 1300ms
      chip.clock: 2MHz
      probes.count: { from: beam, to: counter }
      timeline:
        - { at: 502ms, pulse: beam, every: 3ms, count: 6 }
        - { at: 720ms, pulse: beam, every: 80ms, count: 5, arrivals: poisson }
    expect:
      devices.counter.activations: 11
      devices.counter.activeMs: { min: 105ms }
      probes.count.responseMs.count: { min: 5 }
      # The sixth screw waits for the rest of the redraw and for five clicks: about 58 ms.
      probes.count.responseMs.max: { max: 70ms }
      cpu.main: { min: 0.2 }
    hint:
      en: All six screws come while checkMotor is running. Where do they wait? See step 6.
      es: Los seis tornillos llegan mientras se ejecuta checkMotor. ¿Dónde esperan? Repasa el paso 6.

  - title:
      en: The fan runs while the motor is hot, and screws are counted meanwhile
      es: El ventilador gira mientras el motor está caliente, y se siguen contando tornillos
    weight: 1
    set: *shift
    expect:
      devices.fan.activations: 1
      devices.fan.activeMs: { min: 1050ms, max: 1350ms }
      probes.count.responseMs.count: { min: 9 }
      probes.count.responseMs.max: { max: 50ms }
    hint:
      en: Something must call checkMotor for each reading. See step 6.
      es: Algo debe llamar a checkMotor con cada lectura. Repasa el paso 6.

  - title:
      en: The loop does all the work, and sleeps when there is none
      es: El bucle hace todo el trabajo, y reposa cuando no lo hay
    weight: 2
    set: *shift
    expect:
      devices.counter.activations: 12
      probes.count.responseMs.max: { max: 50ms }
      cpu.main: { min: 0.22 }
      # On the slow clock, a 1 ms tick that samples the button takes about 0.02.
      cpu.isr: { max: 0.04 }
      cpu.sleep: { min: 0.5 }
    hint:
      en: ISRs post, and handlers click the counter and redraw the display. See step 6.
      es: Las ISR publican, y los manejadores mueven el contador y redibujan la pantalla. Repasa el paso 6.
