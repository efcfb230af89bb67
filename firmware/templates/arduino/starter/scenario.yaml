title: { en: A button and a lamp, es: Un botón y una lámpara }
about:
  en: The least sketch with an ISR and a loop that does its work. Make the work slow, and press fast.
  es: El sketch mínimo con una ISR y un bucle que hace su trabajo. Haz lento el trabajo y pulsa deprisa.

firmware: sketch.ino

duration: 2s
devices:
  button: { type: button, pin: D2 }
  lamp: { type: led, pin: D13 }
timeline:
  - { at: 200ms, press: button, every: 500ms, count: 3 }
probes:
  toggle: { from: button, to: lamp, on: change }
expect:
  devices.lamp.activations: 2
  serial: { contains: [lamp off] }
  probes.toggle.responseMs.max: { max: 10ms }
