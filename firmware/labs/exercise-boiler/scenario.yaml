title: { en: A boiler with priorities, es: Una caldera con prioridades }
about:
  en: Readings (L), presses (P) and emergencies (E), in another order for each variant.
  es: Lecturas (L), pulsaciones (P) y emergencias (E), en un orden distinto en cada variante.
topic: exercise
exercise:
  queue: { priorities: { E: 2, P: 1 } }
  shuffle: true
  events:
    L:
      posts: [{ event: "E:temperatura {}", short: "E:t{}", if: ">= 30" }]
      says: { en: "Reading {} degrees", es: "Lectura {} grados" }
    P: { says: { en: "Pressed {}", es: "Pulsado {}" } }
    E: { says: { en: "EMERGENCY: {}", es: "EMERGENCIA: {}" } }
  steps: [L18..29, "P:SUBIR", L30..39, handle, "E:humo", handle, handle, handle, handle]
expect:
  exercise.order.count: 5
