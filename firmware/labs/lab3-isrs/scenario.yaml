title:
  en: "Lab 3: Enqueue-only and heavy ISRs"
  es: "Práctica 3: ISR que solo encolan e ISR pesadas"
about:
  en: A conveyor with an empty queue and no drops still loses orders. Find where they go.
  es: Una cinta transportadora pierde pedidos aunque su cola está vacía y no descarta nada. Averigua adónde van.
topic: handout
firmware: main.ts
params: { isr: enqueue, capacity: 4, labelMs: 9 }
controls:
  isr: { label: { en: ISRs, es: ISR }, options: [heavy, enqueue] }
  capacity: { label: { en: Capacity, es: Capacidad }, min: 1, max: 32 }
  labelMs: { label: { en: A label, es: Una etiqueta }, unit: ms, min: 1, max: 30 }
duration: 1s
devices:
  stop: { type: button, pin: D2, bounce: 0ms }
  order: { type: pulse, pin: D3 }
  wheel: { type: pulse, pin: D4 }
  brake: { type: relay, pin: D9 }
  printer: { type: relay, pin: D10 }
  belt: { type: led, pin: D11, color: green }
timeline:
  # A burst of orders, and someone presses stop in the middle of it.
  - { at: 510ms, pulse: order, every: 2ms, count: 12 }
  - { at: 521ms, press: stop }
  - { at: 1.5ms, pulse: wheel, every: 5ms, count: 199 }
probes:
  brake: { from: stop, to: brake }
  belt: { from: wheel, to: belt, on: change }
expect:
  # Every order gets its label, drawn in full, and nothing is lost anywhere.
  devices.printer.activations: 12
  devices.printer.activeMs: { min: 108ms }
  lost.latch: 0
  lost.queue: 0
  # The brake and the belt never wait for a label.
  probes.brake.responseMs.max: { max: 1ms }
  probes.belt.missed: 0
  irqs.D3.durationMs.max: { max: 0.1ms }
  irqs.D2.durationMs.max: { max: 0.1ms }
  # The loop does the labels and the stop's report.
  cpu.main: { min: 0.112 }
  resets.count: 0
