// One run as a page to hand in.
import { type EventRows, EventTable, REPORT_ROWS } from "../../engine/event-table.js";
import type { Fact } from "../../engine/facts.js";
import { type Curves, History } from "../../engine/history.js";
import type { Report } from "../../engine/report.js";
import { longestWaiting, MEASURES } from "../../experiments/measures.js";
import { describeProblemsIn } from "../../problem.js";
import { type Labeller, labeller } from "../../scenario/labeller.js";
import type { Exporter, Subject, Write } from "../exporter.js";
import { deviceTables } from "./device-tables.js";
import { type Content, html } from "./markup.js";
import { badge, card, note, page, section, table, tiles } from "./page.js";
import { axisUpTo, type Plot, plot } from "./plot.js";
import { Sections } from "./sections.js";
import type { Language } from "./words.js";

const MOST_MARKS = 50;
const MOST_SERIAL = 4000;

export class RunPage implements Exporter {
  private readonly history: History;
  private readonly events = new EventTable(REPORT_ROWS, "first");
  private readonly sections: Sections;
  private readonly label: Labeller;

  constructor(
    private readonly write: Write,
    private readonly subject: Subject,
    language: Language,
  ) {
    this.history = new History(subject.scenario.durationMs);
    this.label = labeller(subject.labels, language);
    this.sections = new Sections(language, true, this.label, subject.region);
  }

  see(fact: Fact): void {
    this.history.see(fact);
    this.events.see(fact);
  }

  /** A live run has kept its own `curves` and `events`, and shows the page no facts. */
  finish(
    report: Report,
    curves: Curves = this.history.curves(),
    events = this.events.list(),
  ): void {
    const { sections, subject } = this;
    const { words, language } = sections;
    const { checks, stoppedBy = [] } = subject;
    // A run that was stopped has not had the time to meet its expectations.
    const judged = checks ?? (stoppedBy.length > 0 ? undefined : report);
    const body = [
      stoppedBy.length > 0 &&
        card("danger", `${words.stopped}: ${describeProblemsIn(language, stoppedBy)}`),
      this.cutShort(report),
      this.headline(report),
      section(words.findings, this.findings(report)),
      judged !== report && section(words.liveChecks, sections.checks(report, true)),
      judged && section(words.expectations, this.expectations(judged)),
      section(words.overTime, this.plots(report, curves)),
      section(words.resets, sections.resets(report)),
      section(words.faults, sections.faults(report)),
      section(words.figures, this.tables(report)),
      section(words.devices, deviceTables(report, sections, this.label)),
      section(words.eventTable, this.eventTable(events)),
      section(words.marks, this.marks(report)),
      section(words.serial, this.serial(report)),
      sections.listings([subject]),
    ];
    const title = sections.title(subject);
    const subtitle = sections.conditions(subject);
    const verdict = judged ? sections.verdict(judged) : badge(false, words.stopped);
    this.write(page({ language, kind: words.kinds.run, title, subtitle, verdict, body }));
  }

  /** The verdict is of the whole scenario, so say it if the figures are not. */
  private cutShort({ durationMs }: Report): Content {
    const { words, figures } = this.sections;
    const wholeMs = this.subject.checks?.durationMs ?? 0;
    if (durationMs >= wholeMs) return false;
    return card("warning", words.cutShort(figures.time(durationMs), figures.time(wholeMs)));
  }

  /** With those that only the checks' run has, or an early export would seem to have none. */
  private findings(report: Report): Content {
    const { sections, subject } = this;
    const { findings = [], failures = [] } = subject.checks ?? {};
    const others = findings.filter(
      ({ code, where }) => !report.findings.some((own) => own.code === code && own.where === where),
    );
    if (others.length === 0) {
      return sections.findings({ ...report, failures: [...report.failures, ...failures] });
    }
    return [
      report.findings.length > 0 && sections.findings(report),
      note(sections.words.foundByChecks),
      sections.findings({ findings: others, failures }),
    ];
  }

  private headline(report: Report): Content {
    const { language, figures } = this.sections;
    const { resets, lost, response, latency, irqLatency, cpuAwake } = MEASURES;
    const waitingMs = new Map([
      [response, longestWaiting(report.probes)],
      [latency, longestWaiting(report.events)],
      [irqLatency, longestWaiting(report.irqs)],
    ]);
    return tiles(
      [resets, lost, response, latency, irqLatency, cpuAwake].flatMap((measure) => {
        const value = measure.of(report);
        const soFar = waitingMs.get(measure);
        if (value === null && !soFar) return [];
        const tone = measure.unit === "count" && value ? "danger" : "plain";
        const shown = soFar ? figures.worst(value, soFar) : figures.of(measure.unit, value);
        return { label: measure.label[language], value: shown, tone };
      }),
    );
  }

  private expectations(judged: Report): Content {
    const { sections, subject } = this;
    if (!subject.checks) return sections.expectations(judged);
    // A fault fails the checks too, and the live run's own list may not have it.
    const results = html`${sections.expectations(judged)}${sections.faults(judged)}`;
    return results.source !== "" && [note(sections.words.checkedAlone), results];
  }

  private plots({ durationMs, resets }: Report, curves: Curves): Content {
    const { words, figures } = this.sections;
    const { depth, latency, irqLatency, response, lost } = curves;
    const x = axisUpTo(durationMs, "ms", figures, 10);
    const rules = resets.map(({ atMs }) => ({ x: atMs, label: words.reset }));
    const places: Record<string, string> = words.lostAt;

    const labelled = (series: Curves["depth"], describe: (name: string) => string) =>
      series.map(({ name, points }) => ({ name: describe(name), points }));
    const { queue, event, probe } = this.label;
    const plots: Omit<Plot, "x">[] = [
      { title: words.depth, series: labelled(depth, queue), shape: "steps", unit: "count" },
      { title: words.latency, series: labelled(latency, event), shape: "dots", unit: "ms" },
      {
        title: words.lost,
        series: labelled(lost, (name) => places[name] ?? name),
        shape: "steps",
        unit: "count",
      },
      { title: words.response, series: labelled(response, probe), shape: "dots", unit: "ms" },
      { title: words.irqLatency, series: irqLatency, shape: "dots", unit: "ms" },
    ];
    const drawn = plots.map((each) => plot({ ...each, x, rules }, figures));
    return drawn.some(Boolean) && [drawn, note(words.peaksKept)];
  }

  private tables(report: Report): Content {
    const { probes, events, queues, irqs, uart } = report;
    const { words, figures } = this.sections;
    const { number, time } = figures;
    const { label } = this;
    const rows = <Entry>(
      entries: Record<string, Entry>,
      describe: (name: string) => string,
      cells: (entry: Entry) => string[],
    ) => Object.entries(entries).map(([name, entry]) => [describe(name), ...cells(entry)]);
    const probeRows = rows(
      probes,
      label.probe,
      ({ responseMs: { count, mean, p99, max }, missed, waitingMs }) => [
        ...[count, missed].map(number),
        ...[mean, p99].map(time),
        figures.worst(max, waitingMs),
      ],
    );
    const eventRows = rows(events, label.event, (event) => [
      number(event.handled),
      figures.worst(event.waitMs.max, event.waitingMs),
      time(event.latencyMs.mean),
      figures.worst(event.latencyMs.max, event.waitingMs),
      figures.worst(event.durationMs.max, event.runningMs),
    ]);
    const queueRows = rows(queues, label.queue, (queue) => [
      ...[queue.posted, queue.taken, queue.dropped, queue.rejected, queue.coalesced].map(number),
      ...[queue.cancelled, queue.lostOnReset, queue.depth].map(number),
      `${number(queue.peakDepth)} / ${number(queue.capacity)}`,
    ]);
    const irqRows = rows(irqs, String, (irq) => [
      ...[irq.raised, irq.serviced, irq.lost, irq.cleared, irq.pending].map(number),
      figures.worst(irq.latencyMs.max, irq.waitingMs),
      figures.worst(irq.durationMs.max, irq.runningMs),
    ]);
    const errors = [uart.overruns, uart.framingErrors];
    const times = [probeRows, eventRows, irqRows].flat(2);
    return [
      table(words.probeHeadings, probeRows),
      table(words.eventHeadings, eventRows),
      table(words.queueHeadings, queueRows),
      table(words.irqHeadings, irqRows),
      errors.some(Boolean) && table(words.uartHeadings, [["uart", ...errors.map(number)]]),
      times.some((text) => text.startsWith("≥")) && note(words.unfinished),
    ];
  }

  private eventTable({ rows, total }: EventRows): Content {
    const { sections, label } = this;
    const { words, figures } = sections;
    const time = (ms: number | null): string =>
      ms === null ? "–" : figures.number(Number(ms.toFixed(3)));
    const cells = rows.map(({ type, data, text, arrivesMs, startsMs, waitMs, endsMs, outcome }) => {
      const carried =
        text === undefined ? (data === null ? "" : figures.number(data)) : label.data(text);
      const times = [arrivesMs, startsMs, waitMs, endsMs].map(time);
      return [`${label.event(type)} ${carried}`.trim(), ...times, words.outcomes[outcome]];
    });
    return [table(words.eventTableHeadings, cells), sections.more(total - rows.length)];
  }

  private marks({ marks, omitted }: Report): Content {
    const { sections } = this;
    const rows = marks
      .slice(0, MOST_MARKS)
      .map(({ atMs, text }) => [sections.figures.timestamp(atMs), this.label.output(text)]);
    return [
      table(sections.words.markHeadings, rows, "prose"),
      sections.more(marks.length + omitted.marks - rows.length),
    ];
  }

  private serial({ serial, omitted }: Report): Content {
    const characters = [...serial];
    const shown = characters.slice(0, MOST_SERIAL);
    const left = characters.length + omitted.serial - shown.length;
    return serial !== "" && [html`<pre>${shown.join("")}</pre>`, this.sections.more(left)];
  }
}
