title: { en: A display flickers, es: Un visualizador parpadea }
about:
  en: A multiplexed display lights one digit at a time. A long ISR stops the scan, and the eye sees it.
  es: Un visualizador multiplexado enciende un dígito cada vez. Una ISR larga detiene el barrido, y el ojo lo ve.
topic: parts
firmware: main.ts
params: { urgentScan: false }
controls:
  urgentScan:
    label: { en: "The scan's ISR is more urgent", es: La ISR del barrido es más urgente }
    options: [false, true]
duration: 1s
devices:
  display:
    type: sevenSegment
    segments: [D2, D3, D4, D5, D6, D7, D8]
    digits: [D9, D10, D11, D12]
expect:
  devices.display.text: "1234"
expectWhen:
  - params: { urgentScan: false }
    expect:
      findings: { contains: [display-flicker] }
      devices.display.values.refreshHz.min: { max: 20 }
  - params: { urgentScan: true }
    expect:
      devices.display.values.refreshHz.min: 125
opening:
  question:
    en: A timer lights each of four digits for 2 ms. Four times a second, another ISR takes 60 ms. What do you see on the display?
    es: Un temporizador enciende cada uno de los cuatro dígitos durante 2 ms. Cuatro veces por segundo, otra ISR tarda 60 ms. ¿Qué se ve en el visualizador?
  view: timeline
  zoom: 400ms
  speed: 0.25
  until: 1100ms
  answer:
    en: "Each digit was lit {devices.display.values.refreshHz.min} times a second at worst. An eye needs about 50."
    es: "En el peor caso, cada dígito se encendió {devices.display.values.refreshHz.min} veces por segundo. El ojo necesita unas 50."
labels:
  devices:
    display: { es: visualizador }
