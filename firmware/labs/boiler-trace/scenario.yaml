# The boiler panel as the course writes it on paper: L21 is a reading of 21 °C, P:SUBIR a press
# of "up", and E:humo the emergency of smoke.
title: { en: "The boiler, step by step", es: "La caldera, paso a paso" }
about:
  en: Eleven steps post and handle the panel's events. Compare FIFO with priority.
  es: Once pasos publican y atienden los eventos del panel. Compara FIFO con prioridad.
topic: course
lesson: 4
params: { order: fifo }
controls:
  order: { label: { en: Order, es: Orden }, options: [fifo, priority] }
exercise:
  queueWhen:
    - { params: { order: priority }, queue: { priorities: { E: 2, P: 1 } } }
  events:
    L:
      cost: 20ms
      posts: [{ event: "E:temperatura {}", short: "E:t{}", if: ">= 30" }]
      says: { en: "Reading {} degrees", es: "Lectura {} grados" }
    P: { cost: 20ms, says: { en: "Pressed {}", es: "Pulsado {}" } }
    E: { cost: 20ms, says: { en: "EMERGENCY: {}", es: "EMERGENCIA: {}" } }
  steps: [L21, "P:SUBIR", L31, handle, "P:MODO", "E:humo", handle, handle, handle, handle, handle]
expect: # True of both orders.
  exercise.order.count: 6
  queues.events.posted: 6
  queues.events.peakDepth: 4
opening:
  question:
    en: L is a reading, P a press and E an emergency. What does the queue hold after each step?
    es: L es una lectura, P una pulsación y E una emergencia. ¿Qué contiene la cola después de cada paso?
