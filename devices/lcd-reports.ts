import type { Wire } from "../hal/mcu/pins.js";
import type { Board } from "./device.js";
import type { Hd44780 } from "./hd44780.js";
import { isCrossedStartUp, START_UP_NIBBLES } from "./lcd-start-up.js";
import type { LcdWriters } from "./lcd-writers.js";
import type { TimingFault } from "./timing-faults.js";

const FUNCTION_SET = 0x20;
/** Firmware may write its first screen before it switches the display on, but not this long before. */
const LONGEST_OFF_MS = 500;

/** Reports why an LCD does not show what firmware sent. One mistake leads to others, which are left out. */
export class LcdReports {
  private first: TimingFault | undefined;
  /** Whether the last nibble was taken as a whole byte, and firmware cannot have meant that. */
  private tookHalfAsWhole = false;
  private hasText = false;
  private readonly firstNibbles: number[] = [];
  /** From then on it reads other instructions than firmware sends, and no wait would mend that. */
  private misreads = false;

  constructor(
    private readonly board: Board,
    private readonly enable: Wire,
    private readonly controller: Hd44780,
    private readonly writers: LcdWriters,
  ) {}

  /** For each nibble, whether the LCD is busy or not. */
  strobed(nibble: number, isCharacter: boolean): void {
    const { firstNibbles } = this;
    if (firstNibbles.length === START_UP_NIBBLES || this.board.resetting()) return;
    firstNibbles.push(nibble);
    if (!isCharacter && isCrossedStartUp(firstNibbles)) this.report("lcd-data-order", 0, 0);
  }

  /** Call it before the controller is given the byte. */
  taking(byte: number, isCharacter: boolean): void {
    const { eightBits, cursor } = this.controller;
    this.tookHalfAsWhole = eightBits && (isCharacter || byte >> 5 !== FUNCTION_SET >> 5);
    if (!isCharacter || this.board.resetting()) return;
    if (!eightBits && cursor >= 0 && !this.hasText) this.watchOff();
    const isExplained = this.first === "lcd-busy" || this.first === "lcd-data-order";
    if (eightBits && !isExplained) this.report("lcd-eight-bit", 0, 0);
  }

  tooShort(cycles: number, limit: number): void {
    this.report("pulse-too-short", cycles, limit);
  }

  tooSoon(cycles: number, limit: number): void {
    // No wait would mend a byte that was taken by halves.
    if (!this.tookHalfAsWhole && !this.misreads) this.report("lcd-busy", cycles, limit);
  }

  private watchOff(): void {
    const { clock } = this.board;
    const point = this.enable.setAt;
    const cycles = clock.cycles(LONGEST_OFF_MS);
    this.hasText = true;
    const alarm = clock.alarm(() => {
      if (!this.controller.hasBeenOn && !this.first) this.report("lcd-off", cycles, 0, point);
    });
    clock.schedule(alarm, clock.now + cycles);
  }

  private report(
    fault: TimingFault,
    cycles: number,
    limit: number,
    point = this.enable.setAt,
  ): void {
    if (this.board.resetting() || this.writers.haveClashed) return;
    this.first ??= fault;
    this.misreads ||= fault === "lcd-data-order" || fault === "lcd-eight-bit";
    this.board.firmware.report(fault, { cycles, limit, point });
  }
}
