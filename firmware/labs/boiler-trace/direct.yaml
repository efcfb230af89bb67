title: { en: The boiler with direct calls, es: La caldera con llamadas directas }
about:
  en: With no queue, the emergency runs inside the reading that raised it. Press again and look for the nested handlers.
  es: Sin cola, la emergencia se ejecuta dentro de la lectura que la provocó. Pulsa again y busca los manejadores anidados.
topic: course
firmware: direct.ts
timing: ideal
duration: 1s
devices:
  again: { type: button, pin: D2, bounce: 0ms }
expect:
  marks: { contains: [L21, "P:SUBIR", "E:t31", L31, "P:MODO", "E:humo"] }
  marks.count: 6
