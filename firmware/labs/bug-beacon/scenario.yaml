title: { en: The beacon that lasts seven weeks, es: La baliza que dura siete semanas }
about:
  en: It flashes for 49 days and then stops. This run begins two seconds before that.
  es: Parpadea durante 49 días y luego se para. Esta simulación empieza dos segundos antes.
topic: bug
firmware: main.ts
duration: 5s
chip: { uptime: 4294965296ms }
devices:
  lamp: { type: led, pin: D10 }
expect:
  devices.lamp.activations: 10
labels:
  devices:
    lamp: { es: lámpara }
