import { PINS } from "../../../hal/mcu/names.js";
import {
  causeOf,
  FRAME_OUTCOMES,
  Kind,
  RESET_REASONS,
  type Records,
  type ResetReason,
} from "../../../hal/mcu/records.js";
import { outputAt } from "./bounces.js";
import type { Tally } from "./tally.js";

/** The parts of the record being read that are not small integers. */
class Cursor {
  at = 0;
  value = 0;
  texts: readonly string[] = [];
}

type Reader = (tally: Tally, cursor: Cursor, a: number, b: number, c: number) => void;

/**
 * Which ledgers each kind of record goes to. A table and not a switch, so that the JIT compiles
 * each reader whole: one large function would run out of inlining, and box every time it passed on.
 */
const READERS: Record<Kind, Reader> = {
  [Kind.Request]({ irqs, symptoms }, { at }, line, lost, enabled) {
    irqs.request(at, line, lost === 1);
    if (lost !== 1) symptoms.bounces.request(at, line);
    else if (symptoms.losses.isHarmless(at, line)) irqs.loseHarmlessly(line);
    else if (!symptoms.halted) symptoms.losses.lose(at, line, enabled === 1);
  },
  [Kind.Trigger]: ({ irqs }, _cursor, line) => irqs.trigger(line),
  [Kind.Clear]({ irqs, symptoms }, { at }, line) {
    symptoms.losses.clear(line);
    irqs.clear(at, line, "cleared");
  },
  [Kind.Attach]({ irqs, masking, symptoms }, { at }, line, point, priority) {
    symptoms.attachments.note(line, at, point);
    masking.settingUp = true;
    irqs.attach(at, line, priority);
  },
  [Kind.Replace]({ symptoms }, { at }, line, point, earlier) {
    symptoms.replacedIsrs.note(line, at, point, 0, earlier);
  },
  [Kind.Enable]({ irqs, symptoms }, _cursor, line, point, enabled) {
    irqs.setEnabled(line, enabled === 1);
    if (enabled === 0) symptoms.losses.disable(line, point);
  },
  [Kind.Source]({ symptoms }, { at }, line, point, choice) {
    symptoms.sources.note(line, at, point);
    symptoms.storms.setTrigger(line, choice);
  },
  [Kind.Enter]({ irqs, symptoms }, { at }, line, stacking) {
    irqs.enter(at, line, stacking);
    symptoms.losses.enter(line);
    symptoms.storms.enter(at);
    symptoms.bounces.enter(at, line);
  },
  [Kind.Exit]: ({ activity }, { at }, _line, unstacking) => activity.pop(at, at - unstacking),
  [Kind.Serves]: ({ activity }, _cursor, point) => activity.top.task.servedBy(point),
  [Kind.Mask]: ({ masking }, { at }, point) => masking.mask(at, point),
  [Kind.Unmask]: ({ masking }, { at }) => masking.unmask(at),
  [Kind.EarlyUnmask]: ({ symptoms }, _cursor, point) => symptoms.unmaskedEarly(point),
  [Kind.Sleep]({ masking, activity, probes, symptoms }, { at }, point) {
    probes.sleep();
    masking.fallAsleep(at);
    activity.fallAsleep(at, point);
    if (!masking.masked && activity.inMain) symptoms.naps.sleepUnmasked(at, point);
  },
  [Kind.Wake]({ masking, activity, symptoms }, { at }) {
    masking.wake(at);
    activity.wake(at);
    symptoms.naps.wake(at);
  },

  [Kind.Pin]({ symptoms, context: { observer, ms } }, { at }, number, high, floats) {
    const level = high ? 1 : 0;
    const floating = floats === 1;
    symptoms.pinChanged(at, number, level, floating);
    observer?.({ kind: "pin", atMs: ms(at), pin: PINS[number] ?? "", level, floating });
  },
  [Kind.Noise]: ({ symptoms }, { at }, pin, point) => symptoms.noise.note(pin, at, point),
  [Kind.IdleWrite]: ({ symptoms }, { at }, pin, point) => symptoms.idleWrites.note(pin, at, point),
  [Kind.Output]: ({ symptoms }, _cursor, pin) => symptoms.madeOutput(pin),
  [Kind.PinRead]: ({ symptoms }, { at }, pin, point) => symptoms.bounces.read(at, pin, point),
  [Kind.HiddenEdge]({ symptoms }, { at }, pin, point) {
    if (!symptoms.halted) symptoms.hiddenEdges.note(at, pin, point);
  },
  [Kind.HiddenEdgeRead]: ({ symptoms }, _cursor, pin) => symptoms.hiddenEdges.read(pin),
  [Kind.SharedAdc]({ symptoms }, { at }, pin, point, other) {
    symptoms.sharedAdc.note(pin, at, point, 0, other);
  },
  [Kind.EarlyResult]: ({ symptoms }, { at }, pin, point) => symptoms.earlyResult(at, pin, point),
  [Kind.Device]({ devices, symptoms }, { at }, device, active, byReset) {
    symptoms.losses.deviceMoved(at, device);
    symptoms.bounces.deviceMoved(device, active === 1);
    devices.change(at, device, active === 1, byReset === 1);
  },

  [Kind.WatchdogStart]: ({ watchdog }, { at, value }) => watchdog.start(at, value),
  [Kind.WatchdogStop]: ({ watchdog }, { at }) => watchdog.stop(at),
  [Kind.WatchdogIgnoredStop]({ watchdog }, { at }, point) {
    watchdog.ignoredStops.note(point, at, point);
  },
  [Kind.Feed]: ({ watchdog }, { at }, point) => watchdog.feed(at, point),
  [Kind.Reset](tally, { at }, reason, point) {
    tally.reset(at, RESET_REASONS[reason] as ResetReason, point);
  },
  [Kind.Boot]: ({ context }, { at }) => context.observer?.({ kind: "boot", atMs: context.ms(at) }),
  [Kind.Finish]: (tally, { at }) => tally.finish(at),
  [Kind.Fault]: (tally, { at, texts }, text, point) => tally.fault(at, texts[text] ?? "", point),
  [Kind.Stall]: ({ activity }, { at, value }) => activity.stall(at, value),
  [Kind.Sample]({ symptoms }, { at, value }, point, callDepth, setUp) {
    if (!symptoms.halted) symptoms.hangs.sample(at, point, callDepth, setUp, value);
  },
  [Kind.Input]: ({ symptoms }) => symptoms.hangs.input(),
  [Kind.Mark](tally, { at, texts }, text, point) {
    tally.symptoms.output(at, outputAt(point));
    tally.mark(at, texts[text] ?? "");
  },

  [Kind.Serial]: (tally, { at }, codePoint) => tally.print(at, String.fromCodePoint(codePoint)),
  [Kind.Print]: ({ symptoms }, { at }, point) => symptoms.output(at, outputAt(point)),
  [Kind.Receive]: ({ uart }, _cursor, point) => uart.read(point),
  [Kind.Overrun]: ({ uart }, { at }, atLatch, point) => uart.overrun(at, atLatch === 1, point),
  [Kind.FramingError]: ({ uart }, { at }) => uart.framingError(at),
  [Kind.BaudMismatch]({ symptoms }, { at, value }, point, baud) {
    symptoms.baudMismatches.note(baud, at, point, 0, value);
  },
  [Kind.OutputLost]({ symptoms }, { at }, characters, point, reason) {
    symptoms.lostOutput.note(causeOf(RESET_REASONS[reason] as ResetReason), at, point, characters);
  },

  [Kind.Queue]: ({ queues }, _cursor, name, capacity) => queues.declare(name, capacity),
  [Kind.Fairness]({ queues }, { value }, queue, maxUrgentInARow) {
    queues.named(queue).order.setFairness(value, maxUrgentInARow);
  },
  [Kind.Priority]({ queues }, { value }, queue, slot) {
    queues.named(queue).setPriority(slot, value);
  },
  [Kind.Data]({ events }, { value, texts }, text) {
    events.setNextData(value, text < 0 ? undefined : texts[text]);
  },
  [Kind.Post]({ queues, events }, { at, value }, queue, slot, type) {
    queues.named(queue).post(at, slot, events.type(type), value);
  },
  [Kind.Reject]({ queues, events }, { at, value }, queue, _slot, type) {
    queues.named(queue).reject(at, events.type(type), value);
  },
  [Kind.Coalesce]({ queues }, { at, value }, queue, slot) {
    queues.named(queue).coalesce(at, slot, value);
  },
  [Kind.Take]: ({ queues }, { at }, queue, slot) => queues.named(queue).take(at, slot),
  [Kind.Cancel]({ queues }, { at }, queue, slot) {
    queues.named(queue).remove(at, slot, "cancelled");
  },
  [Kind.TurnAway]({ queues }, { at }, queue, slot) {
    queues.named(queue).backlog.noteFirstLoss(at);
    queues.named(queue).remove(at, slot, "rejected");
  },
  [Kind.Event]: ({ events }, _cursor, type) => events.type(type),
  [Kind.HandlerStart]: ({ events }, { at, value }, type) => events.startHandler(at, type, value),
  [Kind.HandlerEnd](tally, { at }, threw) {
    if (threw === 1) tally.noteThrow(at);
    tally.activity.pop(at, at);
  },

  [Kind.Call]: ({ calls }, { at }, point) => calls.call(at, point),
  [Kind.Return]: ({ calls }, { at }) => calls.return(at),
  [Kind.Phase]: ({ calls, context }, { at }, name) =>
    calls.enterPhase(at, context.names[name] ?? ""),
  [Kind.Frame]({ frames, symptoms, context }, { at }, index) {
    const outcome = FRAME_OUTCOMES[index] ?? "drawn";
    frames[outcome]++;
    if (outcome === "notResponding") symptoms.notResponding(at);
    context.observer?.({ kind: "frame", atMs: context.ms(at), outcome });
  },
  [Kind.LostUpdate]: ({ symptoms }, { at }, point) => symptoms.lostUpdate(at, point),
};

const cursor = new Cursor();

/** Counts the first `count` records of the batch. */
export function readRecords(tally: Tally, { words, numbers, texts }: Records, count: number): void {
  cursor.texts = texts;
  for (let index = 0; index < count; index++) {
    cursor.at = numbers[2 * index] as number;
    cursor.value = numbers[2 * index + 1] as number;
    const first = 4 * index;
    const reader = READERS[words[first] as Kind];
    reader(
      tally,
      cursor,
      words[first + 1] as number,
      words[first + 2] as number,
      words[first + 3] as number,
    );
  }
}
