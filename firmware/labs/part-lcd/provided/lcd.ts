// A driver for an HD44780 character LCD that is wired for 4 bits. It cannot ask the LCD whether it
// is busy, so it waits after each byte. Call it from one place only: never from an ISR and the loop.
import type { Hal, Pin } from "irqlab";

export interface LcdPins {
  rs: Pin;
  e: Pin;
  /** DB4 first. */
  data: readonly Pin[];
}

const CLEAR = 0x01;
const MOVE_RIGHT = 0x06;
const DISPLAY_ON = 0x0c;
const FOUR_BITS_TWO_LINES = 0x28;
const SET_ADDRESS = 0x80;
const SECOND_ROW = 0x40;
/** The LCD's own code for "°". */
const DEGREE = 0xdf;

// Each is a little over the data sheet's figure.
const POWER_ON_MS = 20;
const WAKE_UP_MS = 4.5;
const CLEAR_MS = 2;
const BYTE_MS = 0.05;
const PULSE_MS = 0.001;

export class Lcd {
  /** Takes about 36 ms, and leaves the display on and empty. */
  constructor(
    private readonly hal: Hal,
    private readonly pins: LcdPins,
  ) {
    for (const pin of [pins.rs, pins.e, ...pins.data]) hal.gpio.mode(pin, "output");
    hal.delay(POWER_ON_MS);
    // Three times "8 bits" works from any state, even from half a byte. Then comes "4 bits".
    for (let n = 0; n < 3; n++) {
      this.sendNibble(0x3);
      hal.delay(WAKE_UP_MS);
    }
    this.sendNibble(0x2);
    hal.delay(BYTE_MS);
    for (const instruction of [FOUR_BITS_TWO_LINES, DISPLAY_ON, MOVE_RIGHT])
      this.command(instruction);
    this.clear();
  }

  clear(): void {
    this.command(CLEAR);
    this.hal.delay(CLEAR_MS);
  }

  /** Both count from 0. */
  moveTo(column: number, row: 0 | 1): void {
    this.command(SET_ADDRESS + row * SECOND_ROW + column);
  }

  /** Writes at the cursor, and moves it on. */
  print(text: string): void {
    for (const character of text) {
      this.sendByte(character === "°" ? DEGREE : character.charCodeAt(0), true);
    }
  }

  command(instruction: number): void {
    this.sendByte(instruction, false);
  }

  private sendByte(byte: number, isCharacter: boolean): void {
    this.hal.gpio.write(this.pins.rs, isCharacter);
    this.sendNibble(byte >> 4);
    this.sendNibble(byte);
    this.hal.delay(BYTE_MS);
  }

  /** The LCD takes the four data pins as `e` falls. */
  private sendNibble(nibble: number): void {
    const { hal, pins } = this;
    for (const [bit, pin] of pins.data.entries()) hal.gpio.write(pin, (nibble >> bit) & 1);
    hal.gpio.write(pins.e, 1);
    hal.delay(PULSE_MS);
    hal.gpio.write(pins.e, 0);
  }
}
