title:
  en: "Lab 4: A state machine with timing rules"
  es: "Práctica 4: Una máquina de estados con reglas de tiempo"
about:
  en: A burglar alarm gives you time to leave and time to come in, and its key works at every moment.
  es: Una alarma da tiempo para salir y para entrar, y su llave funciona en todo momento.
topic: handout
firmware: main.ts
params: { exitMs: 1000, entryMs: 800, sirenMs: 1500 }
duration: 8s
devices:
  key: { type: button, pin: D2, bounce: 0ms }
  door: { type: button, pin: D3, bounce: 0ms }
  warning: { type: led, pin: D10, color: yellow }
  armed: { type: led, pin: D11 }
  siren: { type: buzzer, pin: D12 }
timeline:
  # The owner leaves.
  - { at: 200ms, press: key }
  - { at: 700ms, press: door }
  # A burglar opens the door, twice.
  - { at: 2s, press: door }
  - { at: 2500ms, press: door }
  # The owner comes back, and turns the key in time.
  - { at: 5s, press: door }
  - { at: 5400ms, press: key }
  # The owner changes their mind twice.
  - { at: 6s, press: key, every: 300ms, count: 3 }
checks:
  leaving: { always: [warning, not armed], from: 220ms, to: 1180ms, for: 1ms }
  arms: { at: 1220ms, is: [armed, not warning] }
  entering: { always: [armed, warning, not siren], from: 2020ms, to: 2780ms, for: 1ms }
  rings: { always: siren, from: 2820ms, to: 4280ms, for: 1ms }
  stops: { at: 4320ms, is: [armed, not siren] }
  disarms: { when: [key, armed], then: [not armed, not warning], within: 20ms }
  quiet: { never: siren, from: 4320ms, to: 8s }
  fullDelay: { always: [warning, not armed], from: 6620ms, to: 7580ms, for: 1ms }
labels:
  checks:
    leaving: { es: salida }
    arms: { es: se arma }
    entering: { es: entrada }
    rings: { es: suena }
    stops: { es: se calla }
    disarms: { es: se desarma }
    quiet: { es: en silencio }
    fullDelay: { es: plazo completo }
  events:
    key: { es: llave }
    door: { es: puerta }
    timeout: { es: plazo }
  devices:
    key: { es: llave }
    door: { es: puerta }
    warning: { es: aviso }
    armed: { es: armada }
    siren: { es: sirena }
  queues:
    events: { es: eventos }
