title: { en: Orders at the bar, es: Pedidos en la barra }
about:
  en: A breakfast posts a coffee and a toast. Find where they go in the queue.
  es: Un desayuno publica un café y una tostada. Averigua dónde quedan en la cola.
topic: exercise
exercise:
  shuffle: true
  events:
    desayuno: { posts: [café, tostada] }
    café: {}
    tostada: {}
    zumo: {}
    agua: {}
  steps: [desayuno, zumo, handle, agua, handle, handle, handle, handle]
labels:
  events:
    desayuno: { en: breakfast }
    café: { en: coffee }
    tostada: { en: toast }
    zumo: { en: juice }
    agua: { en: water }
expect:
  exercise.order.count: 5
