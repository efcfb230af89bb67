firmware: main.ts
