import { VALUE_LIMITS } from "../../../devices/device.js";
import { BATCH, Batch } from "../../../hal/mcu/batch.js";
import { Kind } from "../../../hal/mcu/records.js";
import type { Wording } from "../../engine/board/link.js";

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
export class CheckedBatch extends Batch {
  readonly names: string[] = [];
  private readonly bytes = new Uint8Array(this.buffer);
  /** A text that firmware writes again and again is then kept once, as it is in the sandbox. */
  private readonly sharedTexts = new Map<string, string>();
  /** By a queue's name, how many slots it has used. */
  private readonly slots = new Int32Array(MOST_NAMES);
  /** By device, the names of the values that it has shown. */
  private readonly shownValues = new Map<number, Set<number>>();
  private allSlots = 0;
  private frames = 0;
  private calls = 0;

  constructor(private readonly outOfMemory: () => never) {
    super();
  }

  fill(count: number, wordingJson: string, bytes: Uint8Array): void {
    if (!(count >= 1 && count <= BATCH)) refuse(`a batch of ${count} records`);
    this.bytes.set(bytes);
    this.texts.length = 0;
    if (wordingJson !== "") this.takeWording(JSON.parse(wordingJson));
    for (let index = 0; index < count; index++) this.check(index);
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

  private check(index: number): void {
    const a = this.a[index] as number;
    const b = this.b[index] as number;
    const c = this.c[index] as number;
    switch (this.kinds[index] as Kind) {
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
        this.useSlot(a, b);
        this.checkName(c);
        break;
      case Kind.Priority:
        this.useSlot(a, b);
        break;
      case Kind.Value:
        this.useValue(a, b);
        this.checkFigure(index);
        break;
      case Kind.Ramp:
        this.checkFigure(index);
        break;
      case Kind.Text:
        if (!((this.texts[a]?.length ?? Infinity) <= VALUE_LIMITS.textLength)) refuse("a bad text");
        break;
      case Kind.Repeat:
        // So each record is repeated at most once.
        if (a < 0 || b !== index) refuse("a repeat of other records than the last");
        break;
      case Kind.Reject:
      case Kind.Schedule:
        this.checkName(c);
        break;
    }
  }

  private checkName(name: number): void {
    if (name < 0 || name >= this.names.length) refuse(`the unknown name ${name}`);
  }

  private checkFigure(index: number): void {
    if (!Number.isFinite(this.values[index])) refuse("a figure that is not finite");
  }

  private useValue(device: number, name: number): void {
    const shown = this.shownValues.get(device) ?? new Set();
    if (shown.has(name)) return;
    this.checkName(name);
    this.shownValues.set(device, shown.add(name));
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
