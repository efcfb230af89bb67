import { ALL_PINS, LINES } from "../../../hal/mcu/names.js";
import {
  causeOf,
  FRAME_OUTCOMES,
  JOB_STAGES,
  Kind,
  RESET_REASONS,
  type ResetReason,
  SORT_KEYS,
} from "../../../hal/mcu/records.js";
import { outputAt } from "./detectors/bounces.js";
import type { Tally } from "./tally.js";

/** The parts of the record being read that are not small integers. */
export class Cursor {
  at = 0;
  value = 0;

  constructor(readonly texts: readonly string[]) {}
}

type Reader = (tally: Tally, cursor: Cursor, a: number, b: number, c: number) => void;

/** The kinds that every interrupt, event or turn of a loop writes. `frequent-readers.ts` counts them. */
type Frequent = (typeof Kind)[
  | "Request"
  | "Enter"
  | "Exit"
  | "Mask"
  | "Unmask"
  | "Sleep"
  | "Wake"
  | "Feed"
  | "Post"
  | "Take"
  | "HandlerStart"
  | "HandlerEnd"
  | "Repeat"];

/** Which stats each other kind of record goes to. */
export const READERS: Record<Exclude<Kind, Frequent>, Reader> = {
  [Kind.Trigger]: ({ irqs }, _cursor, line) => irqs.trigger(line),
  [Kind.Clear]({ irqs, detectors }, { at }, line) {
    detectors.losses.clear(line);
    irqs.clear(at, line, "cleared");
  },
  [Kind.Attach]({ irqs, masking, detectors }, { at }, line, point, priority) {
    detectors.attachments.note(line, at, point);
    masking.settingUp = true;
    irqs.attach(at, line, priority);
  },
  [Kind.NoInterrupt]({ detectors }, { at }, interrupt, point) {
    detectors.ignoredAttachments.note(point, at, point, 0, interrupt);
  },
  [Kind.Replace]({ detectors }, { at }, line, point, earlier) {
    detectors.replacedIsrs.note(line, at, point, 0, earlier);
  },
  [Kind.Enable]({ irqs, detectors, context: { observer, ms } }, { at }, line, point, enabled) {
    irqs.setEnabled(line, enabled === 1);
    observer?.({ kind: "enabled", atMs: ms(at), line: LINES[line] ?? "", enabled: enabled === 1 });
    if (enabled === 0) detectors.losses.disable(line, point);
  },
  [Kind.Source]({ detectors }, { at }, line, point, choice) {
    detectors.sources.note(line, at, point);
    detectors.storms.setTrigger(line, choice);
  },
  [Kind.Serves]: ({ activity }, _cursor, point) => activity.top.routine.servedBy(point),
  [Kind.EarlyUnmask]: ({ detectors }, _cursor, point) => detectors.unmaskedEarly(point),

  [Kind.Pin]({ detectors, pwm, context: { observer, ms } }, { at }, number, high, floats) {
    const level = high ? 1 : 0;
    const floating = floats === 1;
    const output = pwm.on(number);
    if (output?.lazy) return;
    // An edge of PWM is not something that firmware does.
    if (!output) detectors.pinChanged(at, number, level, floating);
    observer?.({ kind: "pin", atMs: ms(at), pin: ALL_PINS[number] ?? "", level, floating });
  },
  [Kind.Noise]: ({ detectors }, { at }, pin, point) => detectors.noise.note(pin, at, point),
  [Kind.IdleWrite]: ({ detectors }, { at }, pin, point) =>
    detectors.idleWrites.note(pin, at, point),
  [Kind.Output]: ({ detectors }, _cursor, pin) => detectors.madeOutput(pin),
  [Kind.Pwm]({ pwm, detectors }, { at, value }, pin, high, period) {
    if (period === 0) detectors.writesUnderPwm.forget(pin);
    else if (pwm.on(pin) && !pwm.isSetTo(pin, high, period)) detectors.output(at, pin);
    if (high > 0) detectors.pinsRaised |= 1 << pin;
    pwm.set(at, pin, high, period, value === 1);
  },
  [Kind.WriteUnderPwm]: ({ detectors }, { at }, pin, point) =>
    detectors.writesUnderPwm.note(pin, at, point),
  [Kind.PinRead]: ({ detectors }, { at }, pin, point) => detectors.read(at, pin, point),
  [Kind.HiddenEdge]({ detectors }, { at }, pin, point) {
    if (!detectors.halted) detectors.hiddenEdges.note(at, pin, point);
  },
  [Kind.HiddenEdgeRead]: ({ detectors }, _cursor, pin) => detectors.hiddenEdges.read(pin),
  [Kind.SharedAdc]({ detectors }, { at }, pin, point, other) {
    detectors.sharedAdc.note(pin, at, point, 0, other);
  },
  [Kind.EarlyResult]: ({ detectors }, { at }, pin, point) => detectors.earlyResult(at, pin, point),
  [Kind.Device]({ devices, detectors }, { at }, device, active, byReset) {
    detectors.losses.deviceMoved(at, device);
    detectors.bounces.deviceMoved(device, active === 1);
    detectors.shownCounts.deviceMoved(at, device, active === 1);
    devices.change(at, device, active === 1, byReset === 1);
  },
  [Kind.Ramp]: ({ devices }, { value }) => devices.setNextRamp(value),
  [Kind.Value]({ devices, detectors }, { at, value }, device, name) {
    detectors.shownCounts.valueShown(device, value);
    devices.show(at, device, name, value);
  },
  [Kind.Text]({ devices, detectors }, { at, texts }, text, device) {
    detectors.shownCounts.see(device, texts[text] ?? "");
    devices.showText(at, device, texts[text] ?? "");
  },
  [Kind.Holder]: ({ detectors }, { at }, device, point) =>
    detectors.timingFaults.noteHolder(at, device, point),
  [Kind.TimingLimit]: ({ detectors }, { value }, held) =>
    detectors.timingFaults.setNextLimit(value, held === 1),
  [Kind.TimingFault]({ detectors }, { at, value }, device, fault, point) {
    if (!detectors.halted) detectors.timingFaults.note(at, device, fault, point, value);
  },

  [Kind.WatchdogStart]: ({ watchdog }, { at, value }) => watchdog.start(at, value),
  [Kind.WatchdogStop]: ({ watchdog }, { at }) => watchdog.stop(at),
  [Kind.WatchdogIgnoredStop]({ watchdog }, { at }, point) {
    watchdog.ignoredStops.note(point, at, point);
  },
  [Kind.Reset](tally, { at }, reason, point) {
    tally.reset(at, RESET_REASONS[reason] as ResetReason, point);
  },
  [Kind.Boot]: ({ context }, { at }) => context.observer?.({ kind: "boot", atMs: context.ms(at) }),
  [Kind.Finish]: (tally, { at }) => tally.finish(at),
  [Kind.Fault]: (tally, { at, texts }, text, point) => tally.fault(at, texts[text] ?? "", point),
  [Kind.Stall]: ({ activity }, { at, value }) => activity.stall(at, value),
  [Kind.Sample]({ detectors }, { at, value }, point, callDepth, setUp) {
    if (!detectors.halted) detectors.hangs.sample(at, point, callDepth, setUp, value);
  },
  [Kind.Input]: ({ detectors }) => detectors.hangs.input(),
  [Kind.Mark](tally, { at, texts }, text, point) {
    tally.detectors.output(at, outputAt(point));
    tally.detectors.shownCounts.see("mark", texts[text] ?? "");
    tally.mark(at, texts[text] ?? "");
  },

  [Kind.Serial](tally, { at }, codePoint) {
    const character = String.fromCodePoint(codePoint);
    tally.detectors.shownCounts.seeSerial(character);
    tally.print(at, character);
  },
  [Kind.Print]: ({ detectors }, { at }, point) => detectors.output(at, outputAt(point)),
  [Kind.Receive]: ({ uart }, _cursor, point) => uart.read(point),
  [Kind.Overrun]: ({ uart }, { at }, atLatch, point) => uart.overrun(at, atLatch === 1, point),
  [Kind.FramingError]: ({ uart }, { at }) => uart.framingError(at),
  [Kind.BaudMismatch]({ detectors }, { at, value }, point, baud) {
    detectors.baudMismatches.note(baud, at, point, 0, value);
  },
  [Kind.OutputLost]({ detectors }, { at }, characters, point, reason) {
    detectors.lostOutput.note(causeOf(RESET_REASONS[reason] as ResetReason), at, point, characters);
  },

  [Kind.Queue]: ({ queues }, { at }, name, capacity) => queues.declare(at, name, capacity),
  [Kind.Fairness]({ queues }, { at, value }, queue, maxUrgentInARow) {
    queues.named(queue).order.setFairness(value, maxUrgentInARow);
    queues.named(queue).tellRules(at, { agingMs: value, maxUrgentInARow });
  },
  [Kind.SortedBy]({ queues }, { at }, queue, key) {
    queues.named(queue).tellRules(at, { sortedBy: SORT_KEYS[key] ?? "order" });
  },
  [Kind.Schedule]({ events }, { at, value }, queue, id, type) {
    events.schedule(at, queue, id, type, value);
  },
  [Kind.Unschedule]({ context: { observer, ms, names } }, { at }, queue, id, due) {
    observer?.({
      kind: "unscheduled",
      atMs: ms(at),
      queue: names[queue] ?? "",
      id,
      due: due === 1,
    });
  },
  [Kind.Priority]({ queues }, { at, value }, queue, slot) {
    queues.named(queue).setPriority(at, slot, value);
  },
  [Kind.Data]({ events }, { value, texts }, text) {
    events.setNextData(value, text < 0 ? undefined : texts[text]);
  },
  [Kind.Reject]({ queues, events }, { at, value }, queue, _slot, type) {
    queues.named(queue).reject(at, events.type(type), value);
  },
  [Kind.Coalesce]({ queues }, { at, value }, queue, slot) {
    queues.named(queue).coalesce(at, slot, value);
  },
  [Kind.Cancel]({ queues }, { at }, queue, slot) {
    queues.named(queue).remove(at, slot, "cancelled");
  },
  [Kind.TurnAway]({ queues }, { at }, queue, slot) {
    queues.named(queue).backlog.noteFirstLoss(at);
    queues.named(queue).remove(at, slot, "rejected");
  },
  [Kind.Event]: ({ events }, _cursor, type) => events.type(type),

  [Kind.Call]: ({ calls }, { at }, point) => calls.call(at, point),
  [Kind.Return]: ({ calls }, { at }) => calls.return(at),
  [Kind.Phase]: ({ calls, context }, { at }, name) =>
    calls.enterPhase(at, context.names[name] ?? ""),
  [Kind.Job]({ context: { observer, ms } }, { at, value }, number, index) {
    const stage = JOB_STAGES[index];
    if (stage) observer?.({ kind: "job", atMs: ms(at), number, stage, ms: value });
  },
  [Kind.Frame]({ frames, detectors, context }, { at }, index) {
    const outcome = FRAME_OUTCOMES[index] ?? "drawn";
    frames[outcome]++;
    if (outcome === "notResponding") detectors.notResponding(at);
    context.observer?.({ kind: "frame", atMs: context.ms(at), outcome });
  },
  [Kind.LostUpdate]: ({ detectors }, { at }, point) => detectors.lostUpdate(at, point),
  [Kind.TornRead]: ({ detectors }, { at }, point) => detectors.tornReads.note(point, at, point),
  [Kind.MissingVolatile]: ({ detectors }, { at }, point) =>
    detectors.staleReads.note(point, at, point),
};
