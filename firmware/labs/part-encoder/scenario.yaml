title: { en: An encoder misses steps, es: Un codificador pierde pasos }
about:
  en: The direction of a step shows in the pins for a few milliseconds. A long ISR makes firmware read them too late.
  es: El sentido de un paso se ve en los pines durante unos milisegundos. Una ISR larga hace que el firmware los lea tarde.
topic: parts
firmware: main.ts
params: { urgentKnob: false }
controls:
  urgentKnob:
    label: { en: "The knob's ISR is more urgent", es: La ISR de la perilla es más urgente }
    options: [false, true]
duration: 1s
devices:
  knob: { type: encoder, a: D2, b: D3, bounce: 0ms }
timeline:
  - { at: 100ms, turn: knob, by: 20, over: 400ms }
expect:
  devices.knob.values.position.last: 20
expectWhen:
  - params: { urgentKnob: false }
    expect:
      findings: { contains: [encoder-read-late] }
  - params: { urgentKnob: true }
    expect:
      serial: { lines: ["19", "20"] }
opening:
  question:
    en: The knob turns 20 steps forwards, while another ISR takes 15 ms at a time. What count does the firmware print last?
    es: La perilla avanza 20 pasos, mientras otra ISR tarda 15 ms cada vez. ¿Qué cuenta imprime el firmware al final?
  view: serial
  zoom: 600ms
  speed: 0.1
  until: 600ms
  answer:
    en: "The knob is at {devices.knob.values.position.last}. Its ISR waited {irqs.D2.latencyMs.max} ms at worst. After 5 ms, a step forwards reads as one backwards."
    es: "La perilla está en {devices.knob.values.position.last}. Su ISR esperó {irqs.D2.latencyMs.max} ms en el peor caso. Pasados 5 ms, un paso adelante se lee como uno atrás."
labels:
  devices:
    knob: { es: perilla }
