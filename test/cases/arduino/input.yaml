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
expect:
  findings.count: 0
  serial: "\
    63|-1|-1|1000|12|-34|5|-6|0|7|8| rest\r\n\
    1.5000000|-0.2500000|3.0000000|1.2000000|0.3000000|123.4560089|0.0000000|-0.0000041| rest\r\n\
    0|1000|0|20.50| rest\r\n\
    1|0|1|1|rest\r\n\
    2|3|cde|3|;ij|rest\r\n\
    0|\r\n"
