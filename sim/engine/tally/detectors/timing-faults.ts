import { TIMING_FAULTS, type TimingFault } from "../../../../devices/timing-faults.js";
import type { Activity } from "../activity.js";
import type { Masking } from "../masking.js";

/** What had the CPU when a device needed firmware. */
interface Holder {
  /** "mask", "main", "irq:LINE" or an event type. */
  label: string;
  point: number;
  /** The cycles of the injected stall that it was in, or 0. */
  injected: number;
}

/** The worst time that one device had one fault, or else the first. Times are in cycles. */
export interface DeviceFault {
  device: string;
  count: number;
  at: number;
  point: number;
  cycles: number;
  limit: number;
  holder: Holder | undefined;
}

/** In these, something came late, and later is worse. */
const LATE: readonly TimingFault[] = [
  "servo-jitter",
  "display-flicker",
  "encoder-read-late",
  "echo-timed-late",
];
/** These are faults only if an ISR or a mask is to blame: a masked sleep is not. */
const HELD: readonly TimingFault[] = ["servo-jitter", "echo-timed-late"];

/** The faults that devices have found in firmware's timing. */
export class TimingFaults {
  private readonly faults = new Map(
    TIMING_FAULTS.map((fault) => [fault, new Map<string, DeviceFault>()]),
  );
  private readonly holders = new Map<string | undefined, Holder | undefined>();
  /** What a `TimingLimit` record has said about the next record. */
  private next = { limit: 0, held: false };

  constructor(
    private readonly devices: readonly string[],
    private readonly activity: Activity,
    private readonly masking: Masking,
  ) {}

  /** `point` is the statement that the CPU is at. */
  noteHolder(at: number, device: number, point: number): void {
    const { activity, masking } = this;
    const { routine } = activity.top.isr ?? activity.top;
    const injected = activity.stallAt(at);
    const holder =
      masking.masked && routine.lane !== "isr"
        ? { label: "mask", point: masking.point, injected }
        : { label: routine.label, point: routine.point < 0 ? point : routine.point, injected };
    this.holders.set(this.devices[device], activity.asleep ? undefined : holder);
  }

  setNextLimit(limit: number, held: boolean): void {
    this.next = { limit, held };
  }

  note(at: number, number: number, index: number, point: number, cycles: number): void {
    const [device, fault] = [this.devices[number], TIMING_FAULTS[index]];
    if (device === undefined || fault === undefined) return;
    const { limit, held } = this.next;
    const holder = held ? this.holders.get(device) : undefined;
    if (!holder && HELD.includes(fault)) return;
    const faults = this.faults.get(fault) as Map<string, DeviceFault>;
    const known = faults.get(device);
    if (known && !(LATE.includes(fault) && cycles > known.cycles)) known.count++;
    else {
      const count = (known?.count ?? 0) + 1;
      faults.set(device, { device, count, at, point, cycles, limit, holder });
    }
  }

  of(fault: TimingFault): DeviceFault[] {
    return [...(this.faults.get(fault)?.values() ?? [])];
  }
}
