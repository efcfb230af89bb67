import { signal } from "@preact/signals";
import type { InjectionResult, WallMessage, WallResults } from "../../class/protocol/messages.js";
import { t as experiments } from "../experiments/words.js";
import { describeRoutine } from "../i18n/words.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { NumberField } from "../ui/number-field.js";
import { sendCommand, stale } from "./wall-store.js";
import { t } from "./words.js";

const BURST = { every: "2ms", count: 20 };
const NOT_REACHED: Exclude<InjectionResult, "reached">[] = [
  "paused",
  "late",
  "lacks",
  "hanging",
  "stopped",
  "away",
];

const selected = signal<string | null>(null);
const lengthMs = signal(800);
const outcome = signal<WallResults["inject"] | "awaited" | undefined>(undefined);

interface Choice {
  label: string;
  step: Record<string, unknown>;
}

function choicesFor({ stall, press, pulse }: WallMessage["targets"]): Choice[] {
  const isHandler = (target: string) => target !== "main" && !target.startsWith("irq:");
  const handlersFirst = stall.toSorted((a, b) => Number(isHandler(b)) - Number(isHandler(a)));
  return [
    ...handlersFirst.map((stall) => ({
      label: t().stall(describeRoutine(stall)),
      step: { stall },
    })),
    ...press.map((press) => ({ label: t().press(press), step: { press } })),
    ...pulse.map((pulse) => ({ label: t().burst(pulse, BURST.count), step: { pulse, ...BURST } })),
    { label: t().reset, step: { reset: "external" } },
  ];
}

const keyOf = ({ step }: Choice): string => JSON.stringify(step);

export function Fault({ targets }: Pick<WallMessage, "targets">) {
  const choices = choicesFor(targets);
  const usual = choices.find(({ step }) => step.stall === targets.usual) as Choice;
  const choice = choices.find((each) => keyOf(each) === selected.value) ?? usual;
  const lasts = "stall" in choice.step;
  const inject = async (event: Event): Promise<void> => {
    event.preventDefault();
    const step = lasts ? { ...choice.step, for: `${lengthMs.value}ms` } : choice.step;
    outcome.value = "awaited";
    outcome.value = await sendCommand({ type: "inject", step });
  };
  return (
    <form class="card fault" aria-label={t().fault} onSubmit={inject}>
      <h2>{t().fault}</h2>
      <div class="row">
        <select
          aria-label={t().whichFault}
          value={keyOf(choice)}
          onChange={(event) => {
            selected.value = event.currentTarget.value;
          }}
        >
          {choices.map((each) => (
            <option key={keyOf(each)} value={keyOf(each)}>
              {each.label}
            </option>
          ))}
        </select>
        {lasts && (
          <>
            <NumberField
              label={experiments().howLong}
              value={lengthMs.value}
              min={0.001}
              max={600_000}
              onChange={(ms) => {
                lengthMs.value = ms;
              }}
            />
            ms
          </>
        )}
        <Button
          type="submit"
          kind="primary"
          icon="bolt"
          disabled={stale.value || outcome.value === "awaited"}
        >
          {t().injectAll}
        </Button>
      </div>
    </form>
  );
}

/** Which benches the last fault reached, and why not the others. */
export function InjectionResults() {
  const benches = outcome.value;
  if (!benches || benches === "awaited") return null;
  const those = (wanted: InjectionResult) => benches.filter(({ reach }) => reach === wanted);
  const { length } = those("reached");
  const dismiss = () => {
    outcome.value = undefined;
  };
  return (
    <Notice tone={length === benches.length ? "ok" : "warning"} onDismiss={dismiss}>
      <b>{t().reached(length, benches.length)}</b>
      {NOT_REACHED.filter((reach) => those(reach).length > 0).map((reach) => (
        <p key={reach}>
          {t().reach[reach]}:{" "}
          {those(reach).map(({ number, name }, index) => (
            <span key={number}>
              {index > 0 && ", "}
              <bdi>{name}</bdi> ({number})
            </span>
          ))}
        </p>
      ))}
    </Notice>
  );
}
