title: { en: Who is lost from a full queue, es: Quién se pierde en una cola llena }
about:
  en: Readings (L) and presses (P) compete for three places.
  es: Lecturas (L) y pulsaciones (P) compiten por tres sitios.
topic: exercise
exercise:
  queue: { capacity: 3, overflow: drop-oldest, priorities: { P: 1 } }
  shuffle: true
  events: { L: {}, P: {} }
  steps: [L10..19, L20..29, "P:A", L30..39, "P:B", handle, L40..49, "P:C", handle, handle]
expect:
  lost.queue: 3
