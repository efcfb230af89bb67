// One custom device, on the board: it tells its model what happens, and does what the model asks.
import type { CustomConfig } from "../../../devices/custom.js";
import type { Board, Device } from "../../../devices/device.js";
import type { Alarm } from "../../../hal/mcu/clock.js";
import { ANALOG_PINS } from "../../../hal/mcu/names.js";
import type { Driver, Wire } from "../../../hal/mcu/pins.js";
import type { Action } from "../scenario.js";
import { type ModelFailure, modelPoint } from "./failure.js";
import type { Effect, ModelCall, ModelEvent, ModelView, PinUse } from "./protocol.js";
import { refusalOf } from "./steps.js";

/** What a device needs from the link that all models share. */
export interface ModelLink {
  /** Whether what a model has asked for is being done. */
  readonly isAnswering: boolean;
  writingAt: number;
  send(device: CustomDevice, event: ModelEvent): void;
  fail(failure: ModelFailure): void;
  log(text: string): void;
}

interface Pin {
  name: string;
  wired: string;
  /** An analog pin has none. */
  wire: Wire | undefined;
  use?: PinUse;
  driver?: Driver;
  /** The statement that last wrote its level. */
  writtenAt: number;
  volts: number;
  isHeard?: true;
  /** If it is timed, the cycles for which it has been high. */
  highCycles?: () => number;
}

export class CustomDevice implements Device {
  private readonly pins: Pin[];
  private readonly alarms = new Map<number, Alarm>();
  private steps: Omit<ModelView, "pins"> = { steps: [], takesOver: false };
  private stepsAt: number;
  private setTo: number | undefined;

  constructor(
    private readonly number: number,
    readonly config: CustomConfig,
    private readonly board: Board,
    private readonly link: ModelLink,
  ) {
    this.stepsAt = modelPoint(number, -1);
    this.pins = Object.entries(config.pins).map(([name, wired]) => {
      const wire = ANALOG_PINS.includes(wired) ? undefined : board.pins.unwatchedWire(wired);
      const pin = { name, wired, wire, writtenAt: -1, volts: 0 };
      // A model runs only at an alarm or an edge, and a loop that waits is skipped across neither.
      const isSteady = (): boolean => true;
      if (!wire) board.pins.supply(wired, () => pin.volts, isSteady);
      return pin;
    });
  }

  get modelView(): ModelView {
    const used = this.pins.flatMap(({ name, use }) => (use ? [[name, use]] : []));
    return { pins: Object.fromEntries(used), ...this.steps, setTo: this.setTo };
  }

  /** Why the model cannot follow that step, if it cannot. */
  refusal(step: Action): ModelFailure | undefined {
    const mistake = refusalOf(this.steps, step);
    return mistake && { kind: "model", point: this.stepsAt, ...mistake };
  }

  press(): void {
    this.link.send(this, { kind: "press" });
  }

  release(): void {
    this.link.send(this, { kind: "release" });
  }

  pulse(): void {
    this.link.send(this, { kind: "pulse" });
  }

  set(to: number | boolean, overMs: number): void {
    this.setTo = Number(to);
    this.link.send(this, { kind: "set", to: this.setTo, overMs });
  }

  callFor(event: ModelEvent): ModelCall {
    const { clock } = this.board;
    const highMs: ModelCall["highMs"] = {};
    let levels = 0;
    this.pins.forEach(({ wire, highCycles }, index) => {
      if (wire?.chip.lazyLevel ?? wire?.heldLevel) levels |= 1 << index;
      if (highCycles) highMs[index] = clock.ms(highCycles());
    });
    return { device: this.number, nowMs: clock.ms(clock.now), levels, highMs, event };
  }

  apply(effect: Effect): void {
    const { board, link } = this;
    switch (effect[0]) {
      case "use":
        this.use(this.pin(effect[1]), effect[2]);
        break;
      case "listen":
        this.listen(effect[1]);
        break;
      case "time":
        this.time(this.pin(effect[1]));
        break;
      case "drive":
        this.drive(this.pin(effect[1]), effect);
        break;
      case "volts":
        this.pin(effect[1]).volts = effect[2];
        break;
      case "every":
      case "after":
        this.schedule(effect[1], effect[2], effect[0] === "every");
        break;
      case "cancel":
        this.cancel(effect[1]);
        break;
      case "show":
        board.show(effect[1], effect[2]);
        break;
      case "text":
        board.text(effect[1]);
        break;
      case "active":
        board.setActive(effect[1]);
        break;
      case "log":
        link.log(`${board.name}: ${effect[1]}`);
        break;
      case "steps":
        [, this.steps, this.stepsAt] = effect;
        break;
    }
  }

  private pin(index: number): Pin {
    return this.pins[index] as Pin;
  }

  private use(pin: Pin, use: PinUse): void {
    const { name } = this.board;
    if (pin.use !== "output") pin.use = use;
    if (use === "output") {
      pin.wire?.chip.watch();
      pin.driver = pin.wire?.connect(name, (other) =>
        this.link.fail({
          kind: "model",
          code: "fights",
          wired: pin.wired,
          other,
          point: pin.writtenAt,
        }),
      );
    }
  }

  private drive(pin: Pin, [, , level, point]: Extract<Effect, ["drive", ...unknown[]]>): void {
    this.link.writingAt = pin.writtenAt = point;
    pin.driver?.drive(level ?? undefined);
  }

  private listen(index: number): void {
    const { link } = this;
    const pin = this.pin(index);
    const { wire } = pin;
    if (!wire || pin.isHeard) return;
    pin.isHeard = true;
    wire.chip.watch();
    let level = wire.heldLevel;
    wire.onHeldLevel(() => {
      // An earlier listener may have driven the wire back.
      if (level === wire.heldLevel) return;
      level = wire.heldLevel;
      link.send(this, { kind: "edge", pin: index, level, byModel: link.isAnswering });
    });
  }

  private time(pin: Pin): void {
    const { clock } = this.board;
    const { wire } = pin;
    if (!wire || pin.highCycles) return;
    let level = wire.heldLevel;
    let since = clock.now;
    let before = -wire.chip.lazyHighCycles;
    const onWire = (): number => before + level * (clock.now - since);
    pin.highCycles = () => onWire() + wire.chip.lazyHighCycles;
    wire.onHeldLevel(() => {
      before = onWire();
      since = clock.now;
      level = wire.heldLevel;
    });
  }

  /** Each time is counted from the start, so that rounding to cycles does not add up. */
  private schedule(id: number, ms: number, repeats: boolean): void {
    const { clock } = this.board;
    const start = clock.now;
    let count = 0;
    const next = (): void => clock.schedule(alarm, start + Math.max(1, clock.cycles(++count * ms)));
    const alarm = clock.alarm(() => {
      if (repeats) next();
      else this.alarms.delete(id);
      this.link.send(this, { kind: "timer", id });
    });
    this.alarms.set(id, alarm);
    next();
  }

  private cancel(id: number): void {
    const alarm = this.alarms.get(id);
    if (alarm) this.board.clock.cancel(alarm);
    this.alarms.delete(id);
  }
}
