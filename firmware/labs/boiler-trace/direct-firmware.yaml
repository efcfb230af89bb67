title:
  en: The boiler's direct calls, as firmware
  es: Las llamadas directas de la caldera, como firmware
about:
  en: The exercise with no queue, as code that you can read and change. Press the button to run it again.
  es: El ejercicio sin cola, como código que puedes leer y cambiar. Pulsa el botón para repetirlo.
topic: exercise
firmware: direct.ts
timing: ideal
duration: 1s
devices:
  again: { type: button, pin: D2, bounce: 0ms }
expect:
  marks: { contains: [L21, "P:SUBIR", "E:t31", L31, "P:MODO", "E:humo"] }
  marks.count: 6
opening: { view: flow, board: false, zoom: 200ms }
labels:
  events:
    reading: { es: lectura }
    press: { es: pulsación }
    emergency: { es: emergencia }
  devices:
    again: { es: repetir }
