firmware: text.ino
duration: 1s
