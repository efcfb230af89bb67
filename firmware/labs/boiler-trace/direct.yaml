title: { en: The boiler with direct calls, es: La caldera con llamadas directas }
about:
  en: With no queue, each post calls its handler at once. Look for the two handlers that are active together.
  es: Sin cola, cada publicación llama a su manejador en el acto. Busca los dos manejadores activos a la vez.
topic: course
lesson: 3
firmware: direct.ts
timing: ideal
duration: 1s
devices:
  again: { type: button, pin: D2, bounce: 0ms }
expect:
  marks: { contains: [L21, "P:SUBIR", "E:t31", L31, "P:MODO", "E:humo"] }
  marks.count: 6
opening:
  question:
    en: L21, P:SUBIR, L31, P:MODO and E:humo arrive. A reading of 30 or more raises an emergency. In what order do the handlers finish?
    es: Llegan L21, P:SUBIR, L31, P:MODO y E:humo. Una lectura de 30 o más provoca una emergencia. ¿En qué orden terminan los manejadores?
  view: flow
  board: false
  zoom: 140ms
  speed: 0.015
  until: 130ms
labels:
  events:
    reading: { es: lectura }
    press: { es: pulsación }
    emergency: { es: emergencia }
  devices:
    again: { es: repetir }
