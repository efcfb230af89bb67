# What students run, and what the wall checks. Any other scenario in this folder is theirs too.
title: A stair light
about: A press lights the stairs for one second.
firmware: main.ts
duration: 2s
devices:
  button: { type: button, pin: D2, bounce: 0ms }
  lamp: { type: led, pin: D13, color: yellow }
timeline:
  - { at: 300ms, press: button }
probes:
  lighting: { from: button, to: lamp }
expect:
  probes.lighting.missed: 0
  probes.lighting.responseMs.max: { max: 20ms }
  devices.lamp.onMs.min: { min: 990ms }
  devices.lamp.onMs.max: { max: 1020ms }
