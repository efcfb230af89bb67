import type { Cpu } from "./cpu.js";
import { MAX_PRIORITY } from "./interrupts.js";
import { Kind } from "./records.js";

/** The outermost critical section of the main program, or of the ISR of one priority. */
interface Section {
  /** The call depth at which it began, or -1 outside a section. */
  depth: number;
  /** Whether it is one that a second mask has entered, or that `critical` began. */
  nested: boolean;
  endedEarly: boolean;
}

/**
 * The mask is one flag, so a helper's `unmask` also ends its caller's critical section. This finds
 * those calls, for the `lost-update` finding. It changes nothing on the chip.
 */
export class MaskNesting {
  private readonly sections: Section[] = Array.from({ length: MAX_PRIORITY + 1 }, () => ({
    depth: -1,
    nested: false,
    endedEarly: false,
  }));
  /** The usual one, which the JIT can then have as a constant. */
  private readonly ofMain = this.sections[0] as Section;

  constructor(private readonly cpu: Cpu) {}

  /** That of the running code's section, as one number. */
  get state(): number {
    const { depth, nested, endedEarly } = this.section;
    return 4 * (depth + 1) + (nested ? 2 : 0) + (endedEarly ? 1 : 0);
  }

  /** Call it before the flag is set. Returns whether this begins the outermost section. */
  mask(critical: boolean): boolean {
    const { masked, meter } = this.cpu;
    const section = this.section;
    if (section.depth >= 0 && (masked || (section.endedEarly && meter.depth > section.depth))) {
      section.nested ||= !critical;
      return false;
    }
    this.end();
    section.depth = meter.depth;
    section.nested = critical;
    return true;
  }

  /** Call it before the flag is cleared. */
  unmask(): void {
    const { masked, meter, records } = this.cpu;
    const section = this.section;
    if (!masked || !section.nested || meter.depth <= section.depth) this.end();
    else if (!section.endedEarly) {
      section.endedEarly = true;
      records.write(Kind.EarlyUnmask, meter.at, 0, 0);
    }
  }

  end(): void {
    const section = this.section;
    if (section.endedEarly) this.cpu.records.write(Kind.EarlyUnmask, -1, 0, 0);
    section.depth = -1;
    section.endedEarly = false;
  }

  reset(): void {
    for (const section of this.sections) Object.assign(section, { depth: -1, endedEarly: false });
  }

  private get section(): Section {
    const { priority } = this.cpu;
    return priority === 0 ? this.ofMain : (this.sections[priority] as Section);
  }
}
