title: { en: The bar counter, es: La barra del bar }
about:
  en: One waiter serves one order at a time. Compare a queue with direct calls.
  es: Un camarero sirve los pedidos de uno en uno. Compara una cola con las llamadas directas.
topic: course
lesson: 1
firmware: main.ts
timing: ideal
params: { dispatch: queue, serveMs: 200 }
controls:
  dispatch: { label: { en: Dispatch, es: Despacho }, options: [queue, direct] }
  serveMs:
    { label: { en: Time to serve, es: Tiempo de servicio }, unit: ms, min: 0, max: 1000, step: 50 }
duration: 5s
devices:
  bell: { type: button, pin: D2, bounce: 0ms }
timeline:
  - { at: 0ms, press: bell }
expect:
  events.breakfast.handled: 1
  events.juice.handled: 1
expectWhen:
  - params: { dispatch: queue }
    expect:
      marks: { contains: [breakfast done, juice done, coffee done, toast done] }
      queues.events.peakDepth: 3
  - params: { dispatch: direct }
    expect:
      marks: { contains: [coffee done, toast done, breakfast done, juice done] }
opening:
  question:
    en: The bell orders a breakfast and a juice. The breakfast then orders a coffee and a toast. In what order are the four finished?
    es: La campana pide un desayuno y un zumo. El desayuno pide a su vez un café y una tostada. ¿En qué orden se terminan los cuatro?
  view: flow
  board: false
  zoom: 1s
  speed: 0.1
  until: 900ms
  waitFor:
    - { idle: true }
labels:
  events:
    breakfast: { es: desayuno }
    juice: { es: zumo }
    coffee: { es: café }
    toast: { es: tostada }
  devices:
    bell: { es: campana }
  queues:
    events: { en: orders, es: pedidos }
  output:
    "{} done": { es: "sale: {}" }
    "{} posted, depth {}": { es: "entra: {} ({} en cola)" }
