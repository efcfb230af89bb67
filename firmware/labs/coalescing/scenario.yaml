title: { en: Coalescing, es: Fusión de eventos }
about:
  en: Of several positions in a row, only the last matters. So a new one replaces the one that waits just before it.
  es: De varias posiciones seguidas solo importa la última. Por eso la nueva sustituye a la que espera justo delante.
topic: course
lesson: 9
firmware: main.ts
timing: ideal
params: { gesture: move, coalesce: true }
controls:
  gesture: { label: { en: Gesture, es: Gesto }, options: [move, scroll] }
  coalesce: { label: { en: Coalesce, es: Fusionar }, options: [true, false] }
duration: 1s
devices:
  swipe: { type: button, pin: D2, bounce: 0ms }
timeline:
  - { at: 0ms, press: swipe }
expect:
  lost.total: 0
expectWhen:
  - params: { gesture: move, coalesce: true }
    expect:
      marks: { contains: [move 2, tap, move 4] }
      marks.count: 3
      queues.events.coalesced: 2
  - params: { gesture: scroll, coalesce: true }
    expect:
      marks: { contains: [scroll 20, buy, scroll 50] }
      marks.count: 3
      queues.events.coalesced: 3
  - params: { gesture: move, coalesce: false }
    expect:
      marks: { contains: [move 1, move 2, tap, move 3, move 4] }
  - params: { gesture: scroll, coalesce: false }
    expect:
      marks: { contains: [scroll 10, scroll 20, buy, scroll 30, scroll 40, scroll 50] }
opening:
  question:
    en: Move 1, move 2, tap, move 3 and move 4 are posted at once. Which ones reach their handler?
    es: Se publican de golpe mover 1, mover 2, toque, mover 3 y mover 4. ¿Cuáles se atienden?
  questionWhen:
    - params: { gesture: scroll }
      question:
        en: "Scroll 10, scroll 20, buy, and scroll 30, 40 and 50 are posted at once. Which ones reach their handler?"
        es: "Se publican de golpe desplazar 10 y 20, comprar, y desplazar 30, 40 y 50. ¿Cuáles se atienden?"
  view: flow
  board: false
  zoom: 700ms
  speed: 0.06
  until: 650ms
labels:
  events:
    move: { es: mover }
    scroll: { es: desplazar }
    tap: { es: toque }
    buy: { es: comprar }
  devices:
    swipe: { es: deslizar }
  queues:
    events: { es: eventos }
  output:
    "move {}": { es: "mover {}" }
    "scroll {}": { es: "desplazar {}" }
