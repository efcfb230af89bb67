firmware: fixed.ts
duration: 500ms
devices:
  reader: { type: serial }
  lock: { type: relay, pin: D11 }
timeline:
  - { at: 50ms, send: reader, text: A12 }
  - { at: 150ms, send: reader, text: B123456 }
  - { at: 250ms, send: reader, text: C1234567 }
  - { at: 350ms, send: reader, text: D12 }
expect:
  devices.lock.activations: 4
  serial: { contains: [A12, B123456, C1234567, D12] }
labels:
  devices:
    reader: { es: lector }
    lock: { es: cerradura }
