title: { en: The boiler with direct calls, es: La caldera con llamadas directas }
about:
  en: With no queue, each post calls its handler at once. Look for the two handlers that are active together.
  es: Sin cola, cada publicación llama a su manejador en el acto. Busca los dos manejadores activos a la vez.
topic: course
lesson: 3
exercise:
  queue: direct
  events:
    L:
      cost: 20ms
      posts: [{ event: "E:temperatura {}", short: "E:t{}", if: ">= 30" }]
      says: { en: "Reading {} degrees", es: "Lectura {} grados" }
    P: { cost: 20ms, says: { en: "Pressed {}", es: "Pulsado {}" } }
    E: { cost: 20ms, says: { en: "EMERGENCY: {}", es: "EMERGENCIA: {}" } }
  steps: [L21, "P:SUBIR", L31, "P:MODO", "E:humo"]
expect:
  exercise.order: { contains: [L21, "P:SUBIR", "E:temperatura 31", L31, "P:MODO", "E:humo"] }
  exercise.order.count: 6
opening:
  question:
    en: L21, P:SUBIR, L31, P:MODO and E:humo arrive. A reading of 30 or more raises an emergency. In what order do the handlers finish?
    es: Llegan L21, P:SUBIR, L31, P:MODO y E:humo. Una lectura de 30 o más provoca una emergencia. ¿En qué orden terminan los manejadores?
