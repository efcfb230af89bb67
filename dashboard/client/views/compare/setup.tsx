import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type {
  BenchMessage,
  Control,
  Problem,
  Variant,
} from "../../../../sim/session/protocol/messages.js";
import { isCode, syntaxOf } from "../../../../sim/toolchain/extensions.js";
import { optionLabel } from "../../experiments/settings.js";
import { inLanguage } from "../../i18n/language.js";
import { requestError, tryRequest } from "../../state/connection.js";
import { files, getOwn } from "../../state/store.js";
import { Button } from "../../ui/button.js";
import { Card } from "../../ui/card.js";
import { Notice } from "../../ui/notice.js";
import { NumberField } from "../../ui/number-field.js";
import { ProblemText } from "../../ui/problem.js";
import { Select } from "../../ui/select.js";
import { type Column, Table } from "../../ui/table.js";
import { t } from "./words.js";

type Params = Record<string, unknown>;

export function paramLabel({ controls }: BenchMessage, param: string): string {
  const control = getOwn(controls, param);
  return control ? inLanguage(control.label) : param;
}

interface FieldProps {
  label: string;
  control: Control | { options: unknown[] } | undefined;
  value: unknown;
  onChange(value: unknown): void;
}

/** Edits a value as its control says or, with none, as its type suggests. */
function Field({ label, control, value, onChange }: FieldProps) {
  const kind = control ?? (typeof value === "boolean" ? { options: [true, false] } : undefined);
  if (kind && "options" in kind) {
    return (
      <Select
        label={label}
        options={kind.options}
        value={value}
        describe={optionLabel}
        onChange={onChange}
      />
    );
  }
  if (typeof value === "number") {
    const { min = -1e12, max = 1e12, unit = "" } = kind ?? {};
    return (
      <>
        <NumberField label={label} value={value} min={min} max={max} onChange={onChange} /> {unit}
      </>
    );
  }
  return (
    <input
      type="text"
      aria-label={label}
      value={String(value)}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

const changed = (params: Params, from: Params): Params =>
  Object.fromEntries(
    Object.entries(params).filter(([name, value]) => value !== getOwn(from, name)),
  );

/** Gives side "a" its params, and starts side "b". Both replay the inputs so far. */
async function start(
  bench: BenchMessage,
  a: Params,
  b: Params,
  firmware: string,
): Promise<boolean> {
  const params = changed(a, bench.scenario.params);
  const paramsChanged = Object.keys(params).length > 0;
  if (paramsChanged && (await tryRequest("params", { params, replay: true })) === undefined)
    return false;
  const variant: Variant = {
    params: changed(b, a),
    ...(firmware !== bench.firmwareFile && { firmware }),
  };
  return (await tryRequest("compare", { variant })) !== undefined;
}

function PresetComparison({ bench, onDone }: Props) {
  const [param] =
    Object.entries(bench.controls).find(
      ([, each]) =>
        "options" in each && ["enqueue", "heavy"].every((it) => each.options.includes(it)),
    ) ?? [];
  if (param === undefined) return null;
  const compare = async () => {
    if (await start(bench, { [param]: "enqueue" }, { [param]: "heavy" }, bench.firmwareFile))
      onDone();
  };
  return (
    <div class="row preset-comparison">
      <Button kind="primary" icon="compare" onClick={compare}>
        {t().oneClick}
      </Button>
      <p class="muted">{t().oneClickAbout}</p>
    </div>
  );
}

interface Props {
  bench: BenchMessage;
  onDone(): void;
}

function Choices({ bench, onDone }: Props) {
  const { params } = bench.scenario;
  const sides = { a: useSignal(params), b: useSignal({ ...params, ...bench.variant?.params }) };
  const firmware = useSignal(bench.variant?.firmware ?? bench.firmwareFile);
  const asked = useSignal(false);
  const rejected = useSignal<Problem[]>([]);
  // Params that are changed elsewhere reset the form. Those that the form itself set do not.
  useEffect(() => {
    if (Object.keys(changed(params, sides.a.value)).length === 0) return;
    sides.a.value = params;
    sides.b.value = { ...params, ...bench.variant?.params };
  }, [JSON.stringify(params)]);
  const mains = (files.value?.files ?? [])
    .filter(
      ({ name, text }) =>
        name === bench.firmwareFile || (isCode(name) && syntaxOf(name).hasMain(text)),
    )
    .map(({ name }) => name);
  // A list or a map is changed in the scenario file. The row `null` is the firmware file.
  const rows: (string | null)[] = Object.keys(params).filter(
    (name) => typeof params[name] !== "object",
  );
  if (mains.length > 1) rows.push(null);
  if (rows.length === 0) return <Notice tone="info">{t().nothingToVary}</Notice>;

  const field = (side: "a" | "b", param: string) => (
    <Field
      label={`${side.toUpperCase()}: ${paramLabel(bench, param)}`}
      control={getOwn(bench.controls, param)}
      value={getOwn(sides[side].value, param)}
      onChange={(value) => {
        sides[side].value = { ...sides[side].value, [param]: value };
      }}
    />
  );
  const firmwareField = (
    <Field
      label={`B: ${t().firmware}`}
      control={{ options: mains }}
      value={firmware.value}
      onChange={(value) => {
        firmware.value = String(value);
      }}
    />
  );
  const columns: Column<string | null>[] = [
    {
      title: t().difference,
      cell: (row) => (row === null ? t().firmware : paramLabel(bench, row)),
    },
    { title: t().sideA, cell: (row) => (row === null ? bench.firmwareFile : field("a", row)) },
    { title: "B", cell: (row) => (row === null ? firmwareField : field("b", row)) },
  ];
  const alike = () =>
    firmware.value === bench.firmwareFile &&
    Object.keys(changed(sides.b.value, sides.a.value)).length === 0;
  const submit = async (event: Event) => {
    event.preventDefault();
    asked.value = true;
    rejected.value = [];
    if (alike()) return;
    if (await start(bench, sides.a.value, sides.b.value, firmware.value)) return onDone();
    // A rejected value is explained here, where it was typed, and not at the top of the page.
    rejected.value = requestError.value?.problems ?? [];
    requestError.value = null;
  };
  return (
    <Card title={t().custom}>
      <form class="stack variants" onSubmit={submit}>
        <Table label={t().custom} columns={columns} rows={rows} />
        {rejected.value.map((problem) => (
          <Notice key={problem.cause} tone="danger">
            <b>{t().notStarted}</b> <ProblemText problem={problem} />
          </Notice>
        ))}
        <div class="row">
          <Button type="submit">{t().start}</Button>
          {bench.variant && (
            <Button kind="quiet" onClick={onDone}>
              {t().cancel}
            </Button>
          )}
          {asked.value && alike() && <Notice tone="warning">{t().same}</Notice>}
        </div>
      </form>
    </Card>
  );
}

export function Setup(props: Props) {
  const { scenario, firmwareFile, lab } = props.bench;
  return (
    <>
      <header class="compare-intro">
        <h2>{t().title}</h2>
        <p class="muted">{t().about}</p>
      </header>
      <PresetComparison {...props} />
      <Choices key={JSON.stringify([lab, firmwareFile, Object.keys(scenario.params)])} {...props} />
    </>
  );
}
