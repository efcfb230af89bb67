title: { en: Moves that merge, es: Movimientos que se fusionan }
about:
  en: A move (M) replaces the one before it, but never across a tap (T).
  es: Un movimiento (M) sustituye al anterior, pero nunca saltándose un toque (T).
topic: exercise
exercise:
  queue: { coalesce: [M] }
  shuffle: true
  events: { M: {}, T: {} }
  steps: [M10..19, M20..29, T, M30..39, handle, M40..49, M50..59, handle, handle]
expect:
  queues.events.coalesced: { min: 1 }
