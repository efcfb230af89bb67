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
