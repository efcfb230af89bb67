title: { en: A servo jitters, es: Un servo tiembla }
about:
  en: Every 10 µs of a servo's pulse is a degree. An ISR stretches a pulse that software times, and not one that PWM makes.
  es: Cada 10 µs del pulso de un servo son un grado. Una ISR alarga un pulso que mide el programa, pero no uno que genera el PWM.
topic: parts
firmware: main.ts
params: { hardwarePwm: false }
controls:
  hardwarePwm:
    label: { en: PWM makes the pulses, es: El PWM genera los pulsos }
    options: [false, true]
duration: 2s
devices:
  arm: { type: servo, pin: D9 }
expect:
  devices.arm.values.angle.min: { min: 89 }
expectWhen:
  - params: { hardwarePwm: false }
    expect:
      findings: { contains: [servo-jitter] }
      devices.arm.values.angle.max: { min: 100 }
  - params: { hardwarePwm: true }
    expect:
      findings.count: 0
      devices.arm.values.angle.max: 90
opening:
  question:
    en: The loop asks for 90° with every pulse. An ISR of only 0.8 ms runs now and then. Does the arm stay still?
    es: El bucle pide 90° con cada pulso. De vez en cuando se ejecuta una ISR de solo 0,8 ms. ¿Se queda quieto el brazo?
  view: timeline
  zoom: 500ms
  speed: 0.25
  until: 1500ms
  answer:
    en: "The arm stayed between {devices.arm.values.angle.min}° and {devices.arm.values.angle.max}°."
    es: "El brazo se mantuvo entre {devices.arm.values.angle.min}° y {devices.arm.values.angle.max}°."
labels:
  devices:
    arm: { es: brazo }
