title: { en: The bar counter, es: La barra del bar }
about:
  en: Ring the bell to order a breakfast and a juice. Predict what is served first, with a queue and with direct calls.
  es: Toca la campana (bell) para pedir un desayuno y un zumo. Predice qué se sirve antes, con cola y con llamadas directas.
topic: course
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
