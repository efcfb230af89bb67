firmware: outputs.ino
duration: 1s
devices:
  led2: { type: led, pin: D2 }
  led3: { type: led, pin: D3 }
  led4: { type: led, pin: D4 }
  led5: { type: led, pin: D5 }
  led6: { type: led, pin: D6 }
  led7: { type: led, pin: D7 }
  led8: { type: led, pin: D8 }
  led9: { type: led, pin: D9 }
  led10: { type: led, pin: D10 }
  led11: { type: led, pin: D11 }
  led12: { type: led, pin: D12 }
  led13: { type: led, pin: D13 }
expect:
  findings.count: 0
  devices.led2.activations: 8
  devices.led13.activations: 3
  devices.led4.activations: 0
  devices.led7.activeMs: { min: 999, max: 1000 }
  devices.led12.activeMs: { min: 999, max: 1000 }
  # The emulator's 250 and 172 ms leave out the one count that the ATmega328P's fast PWM adds.
  devices.led5.activations: { min: 976, max: 977 }
  devices.led5.activeMs: { min: 253, max: 255 }
  devices.led6.activeMs: { min: 175, max: 177 }
  devices.led9.activations: { min: 98, max: 99 }
  devices.led9.activeMs: { min: 156, max: 158 }
  devices.led10.activations: { min: 490, max: 491 }
  devices.led10.activeMs: { min: 3.9, max: 3.95 }
  devices.led8.activations: 44
  devices.led8.activeMs: { min: 49.9, max: 50.1 }
  devices.led3.activations: { min: 499, max: 502 }
  devices.led11.activations: { min: 21, max: 22 }
