import type { Flow } from "../../../../sim/session/protocol/messages.js";
import { describeOutput, inMs } from "./names.js";
import { t } from "./words.js";

/** What the firmware has marked, printed or switched, newest last. */
export function Output({ flow: { output, frames, change } }: { flow: Flow }) {
  const first = output.total - output.list.length;
  return (
    <section class="flow-stage flow-output" aria-label={t().output}>
      <h3>{t().output}</h3>
      {frames.drawn + frames.missed > 0 && (
        <p class={`flow-frames ${frames.missed > 0 ? "missed" : ""}`}>
          {t().frames(frames.drawn, frames.missed)}
        </p>
      )}
      <div class="flow-lines">
        <ol>
          {output.list.map((line, index) => (
            <li
              key={first + index}
              class={line.kind}
              aria-current={change?.kind === "output" && index === output.list.length - 1}
            >
              <bdi>{describeOutput(line)}</bdi> <small>{inMs(line.atMs)}</small>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
