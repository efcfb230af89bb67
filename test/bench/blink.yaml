firmware: blink.ino
duration: 10s
devices:
  led: { type: led, pin: D13 }
