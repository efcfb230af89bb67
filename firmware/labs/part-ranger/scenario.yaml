title: { en: A ranger reads long, es: Un sensor de distancia mide de más }
about:
  en: An ultrasonic ranger gives distance as time. Each 58 µs for which its ISR waits is a centimetre of error.
  es: Un sensor de ultrasonidos da la distancia como un tiempo. Cada 58 µs que espera su ISR son un centímetro de error.
topic: parts
firmware: main.ts
params: { urgentEcho: false }
controls:
  urgentEcho:
    label: { en: "The echo's ISR is more urgent", es: La ISR del eco es más urgente }
    options: [false, true]
duration: 2s
devices:
  ranger: { type: ultrasonic, trigger: D7, echo: D8, cm: 50 }
expect:
  serial: { lines: [50 cm] }
expectWhen:
  - params: { urgentEcho: false }
    expect:
      findings: { contains: [echo-timed-late] }
  - params: { urgentEcho: true }
    expect:
      findings.count: 0
opening:
  question:
    en: The wall is 50 cm away and does not move. Another ISR takes 0.9 ms at a time. How far off can a reading be?
    es: La pared está a 50 cm y no se mueve. Otra ISR tarda 0,9 ms cada vez. ¿Cuánto puede desviarse una medida?
  view: serial
  zoom: 200ms
  speed: 0.5
  until: 2s
  answer:
    en: "The echo's ISR waited {irqs.D8.latencyMs.max} ms at worst, and each 0.058 ms is a centimetre."
    es: "La ISR del eco esperó {irqs.D8.latencyMs.max} ms en el peor caso, y cada 0,058 ms son un centímetro."
labels:
  devices:
    ranger: { es: sensor }
