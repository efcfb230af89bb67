import { VALUE_LIMITS } from "../../../devices/device.js";
import { BATCH, Kind } from "../../../hal/mcu/records.js";
import type { Batch } from "../../engine/board/board.js";
import type { Wording } from "../../engine/board/link.js";

/** Both halves of a record, its words and its numbers, have this size. */
const RECORD_BYTES = 16;
// These two are above what the chip lets firmware and devices write.
const MOST_NAMES = 5000;
const LONGEST_TEXT = 20_000;
/** Queue slots and calls under way, of which the tally keeps a copy of some 200 bytes each. */
const MOST_COPIES = 200_000;
const MOST_SHARED_TEXTS = 256;

/**
 * A copy of the sandbox's last batch. Nothing in the sandbox is trusted, not even the chip, so this
 * refuses the records that would make the tally take much memory for little work. Any other lie
 * can only give a wrong report, or end the engine's thread.
 */
export class CheckedBatch implements Batch {
  readonly words = new Int32Array((BATCH * RECORD_BYTES) / 4);
  readonly numbers = new Float64Array((BATCH * RECORD_BYTES) / 8);
  readonly texts: string[] = [];
  readonly names: string[] = [];
  private readonly wordBytes = new Uint8Array(this.words.buffer);
  private readonly numberBytes = new Uint8Array(this.numbers.buffer);
  /** A text that firmware writes again and again is then kept once, as it is in the sandbox. */
  private readonly sharedTexts = new Map<string, string>();
  /** By a queue's name, how many slots it has used. */
  private readonly slots = new Int32Array(MOST_NAMES);
  /** By device, the names of the values that it has shown. */
  private readonly values = new Map<number, Set<number>>();
  private allSlots = 0;
  private frames = 0;
  private calls = 0;

  constructor(private readonly outOfMemory: () => never) {}

  fill(count: number, wordingJson: string, words: Uint8Array, numbers: Uint8Array): void {
    if (!(count >= 1 && count <= BATCH)) refuse(`a batch of ${count} records`);
    this.wordBytes.set(words.subarray(0, count * RECORD_BYTES));
    this.numberBytes.set(numbers.subarray(0, count * RECORD_BYTES));
    this.texts.length = 0;
    if (wordingJson !== "") this.takeWording(JSON.parse(wordingJson));
    for (let index = 0; index < count; index++) this.check(4 * index);
    if (this.allSlots + this.frames + this.calls > MOST_COPIES) this.outOfMemory();
  }

  private takeWording([texts, names]: Wording): void {
    if (texts.length > BATCH) refuse(`${texts.length} texts`);
    if (this.names.length + names.length > MOST_NAMES) refuse("too many names");
    for (const text of texts) this.texts.push(this.shared(checkedText(text)));
    for (const name of names) this.names.push(checkedText(name));
  }

  private shared(text: string): string {
    const known = this.sharedTexts.get(text);
    if (known !== undefined) return known;
    if (this.sharedTexts.size >= MOST_SHARED_TEXTS) this.sharedTexts.clear();
    this.sharedTexts.set(text, text);
    return text;
  }

  private check(first: number): void {
    const { words } = this;
    const a = words[first + 1] as number;
    switch (words[first] as Kind) {
      case Kind.Enter:
        this.frames++;
        break;
      case Kind.HandlerStart:
        this.checkName(a);
        this.frames++;
        break;
      case Kind.Exit:
      case Kind.HandlerEnd:
        this.frames = Math.max(0, this.frames - 1);
        break;
      case Kind.Call:
        this.calls++;
        break;
      case Kind.Return:
        this.calls = Math.max(0, this.calls - 1);
        break;
      case Kind.Reset:
        this.frames = this.calls = 0;
        break;
      case Kind.Queue:
      case Kind.Event:
        this.checkName(a);
        break;
      case Kind.Post:
        this.useSlot(a, words[first + 2] as number);
        this.checkName(words[first + 3] as number);
        break;
      case Kind.Priority:
        this.useSlot(a, words[first + 2] as number);
        break;
      case Kind.Value:
        this.useValue(a, words[first + 2] as number);
        this.checkFigure(first);
        break;
      case Kind.Ramp:
        this.checkFigure(first);
        break;
      case Kind.Text:
        if (!((this.texts[a]?.length ?? Infinity) <= VALUE_LIMITS.textLength)) refuse("a bad text");
        break;
      case Kind.Repeat:
        // So each record is repeated at most once.
        if (a < 0 || words[first + 2] !== first / 4)
          refuse("a repeat of other records than the last");
        break;
      case Kind.Reject:
      case Kind.Schedule:
        this.checkName(words[first + 3] as number);
        break;
    }
  }

  private checkName(name: number): void {
    if (name < 0 || name >= this.names.length) refuse(`the unknown name ${name}`);
  }

  private checkFigure(first: number): void {
    if (!Number.isFinite(this.numbers[first / 2 + 1])) refuse("a figure that is not finite");
  }

  private useValue(device: number, name: number): void {
    const shown = this.values.get(device) ?? new Set();
    if (shown.has(name)) return;
    this.checkName(name);
    this.values.set(device, shown.add(name));
    // Composing accents can triple a name's length.
    const isLong = (this.names[name] as string).length > 3 * VALUE_LIMITS.nameLength;
    if (isLong || shown.size > VALUE_LIMITS.names) refuse("too many or too long names of values");
  }

  private useSlot(queue: number, slot: number): void {
    this.checkName(queue);
    const more = slot + 1 - (this.slots[queue] as number);
    if (more <= 0) return;
    this.allSlots += more;
    this.slots[queue] = slot + 1;
  }
}

function checkedText(text: unknown): string {
  return typeof text === "string" && text.length <= LONGEST_TEXT ? text : refuse("a bad text");
}

function refuse(what: string): never {
  throw new Error(`The sandbox sent ${what}`);
}
