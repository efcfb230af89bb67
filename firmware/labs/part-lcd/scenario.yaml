title: { en: An LCD shows garbage, es: Un LCD muestra basura }
about:
  en: An LCD has one bus and one cursor. An ISR that writes to it breaks into what the loop is sending.
  es: Un LCD tiene un solo bus y un solo cursor. Una ISR que escribe en él se mete en medio de lo que envía el bucle.
topic: parts
firmware: main.ts
params: { drawInIsr: true }
controls:
  drawInIsr:
    label: { en: The ISR draws the count, es: La ISR dibuja la cuenta }
    options: [true, false]
duration: 480ms
devices:
  lcd: { type: lcd, rs: D7, e: D8, data: [D9, D10, D11, D12] }
expect:
  irqs.tick.serviced: 4
expectWhen:
  - params: { drawInIsr: true }
    expect:
      findings: { contains: [lcd-shared] }
  - params: { drawInIsr: false }
    expect:
      findings.count: 0
      devices.lcd.text: "irqlab HD44780\nTicks: 4"
opening:
  question:
    en: The loop writes the top row, and an ISR writes the bottom one, both with the same correct driver. What does the LCD show?
    es: El bucle escribe la fila de arriba, y una ISR la de abajo, los dos con el mismo controlador correcto. ¿Qué muestra el LCD?
  view: findings
  zoom: 5ms
  speed: 0.1
  until: 480ms
  answer:
    en: The loop spends only 1 ms in 20 on the LCD. One ISR that writes in that time is enough to spoil it.
    es: El bucle solo dedica al LCD 1 ms de cada 20. Basta una ISR que escriba en ese momento para estropearlo.
