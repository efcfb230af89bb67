firmware: input.ino
duration: 1s
devices:
  pc: { type: serial, baud: 115200 }
timeline:
  - { at: 50ms, send: pc, text: "x12,-34 5-6 - 7.8 rest" }
  - { at: 150ms, send: pc, text: "1.5 -.25 3. 1.2.3 123.456 -0 3.14159265358979 rest" }
  - { at: 250ms, send: pc, text: " \t1,000 x2_0.5 rest" }
  - { at: 350ms, send: pc, text: "aaab ke end key=rest" }
  - { at: 450ms, send: pc, text: "abcde;fgh;ij,rest" }
  - { at: 550ms, send: pc, text: "abs" }
