title: { en: "Lab 1: Buttons and sensors", es: "Práctica 1: Botones y sensores" }
about:
  en: A machine that counts screws misses most of them. Take it from polling to interrupts to a queue.
  es: A una máquina que cuenta tornillos se le escapan casi todos. Llévala del sondeo a las interrupciones y a una cola.
topic: handout
firmware: main.ts
duration: 4s
devices:
  button: { type: button, pin: D2, bounce: 3ms }
  beam: { type: pulse, pin: D3, width: 2ms }
  motor: { type: temperature, pin: A0, ready: D5, period: 100ms, celsius: 25 }
  lamp: { type: led, pin: D9, color: yellow }
  counter: { type: relay, pin: D10 }
  fan: { type: relay, pin: D11 }
timeline:
  - { at: 330ms, press: button, every: 430ms, count: 6 }
  # Screws one at a time, and then a clump of them.
  - { at: 250ms, pulse: beam, every: 137ms, count: 20 }
  - { at: 3205ms, pulse: beam, every: 3ms, count: 6 }
  - { at: 1950ms, set: motor, to: 55 }
  - { at: 2950ms, set: motor, to: 25 }
probes:
  light: { from: button, to: lamp, on: change }
expect:
  # Each press toggles the lamp once, and soon.
  devices.lamp.activations: 3
  probes.light.missed: 0
  probes.light.responseMs.max: { max: 40ms }
  # Every screw is counted.
  devices.counter.activations: 26
  # The fan runs while the motor is hot.
  devices.fan.activeMs: { min: 850ms, max: 1150ms }
  # The display is still redrawn, ISRs are short, and the CPU sleeps when it has no work.
  cpu.main: { min: 0.25 }
  cpu.isr: { max: 0.01 }
  cpu.sleep: { min: 0.5 }
