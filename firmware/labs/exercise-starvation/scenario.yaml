title: { en: A reading that ages, es: Una lectura que envejece }
about:
  en: A held key outranks a reading. Find when aging lets the reading through.
  es: Una tecla mantenida tiene más prioridad que una lectura. Averigua cuándo la deja pasar el envejecimiento.
topic: exercise
exercise:
  queue: { priorities: { key: 1 }, agingMs: 21..45 }
  events:
    key: { cost: 10ms }
    reading: { cost: 3ms..8ms }
  arrivals:
    - { at: 0ms, post: key, every: 10ms, count: 6 }
    - { at: 1ms..4ms, post: reading }
labels:
  events: { key: { es: tecla }, reading: { es: lectura } }
expect:
  events.reading.waitMs.max: { min: 21, max: 49 }
