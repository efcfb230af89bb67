version: 1
title: { en: Version 1, es: Versión 1 }
firmware: main.ts
scenario: scenario.yaml
seeds: 2
timeLimit: 30s
expect:
  devices.lamp.activations: 1
scenarios:
  - title: { en: It answers, es: Responde }
    weight: 4
    expect: { probes.light.responseMs.max: 5 }
  - title: It is quick with more work
    weight: 2
    set: { params.workMs: 20 }
    seeds: [7, 8]
    expect: { probes.light.responseMs.max: { max: 10ms } }
    hint: Light the lamp first.
  - title: A scenario in place
    scenario:
      duration: 100ms
      params: { workMs: 1 }
      devices: { up: { type: button, pin: D2 }, lamp: { type: led, pin: D9 } }
      timeline: [{ at: 10ms, press: up }]
    expect: { resets.count: 0 }
