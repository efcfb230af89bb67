import "./check-status.css";
import { isUntried } from "../../../../sim/engine/checks/verdict.js";
import type { Failure } from "../../../../sim/session/protocol/messages.js";
import { formatDuration } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { viewed } from "../../state/side.js";
import { bench } from "../../state/store.js";
import { Icon } from "../../ui/icon.js";
import { openTab } from "../../ui/navigation.js";
import { Badge } from "../../ui/notice.js";
import { nameOf, violations } from "../checks/failures.js";
import { sentenceOf } from "../checks/sentences.js";
import { t } from "../checks/words.js";
import { showFailure } from "../timeline/selection.js";

const SENTENCES_LISTED = 2;

const LOOKS = {
  holds: { tone: "ok", icon: "check" },
  violated: { tone: "danger", icon: "close" },
  untried: { tone: undefined, icon: "clock" },
} as const;

const standings = deepComputed(() => {
  const { checks = {}, deadlines = {}, failures = [] } = viewed.value ?? {};
  const limits = bench.value?.scenario.deadlines ?? {};
  const entry = (path: string, name: string) => {
    const failure = failures.find((each) => each.path === path);
    const standing = failure ? (isUntried(failure) ? "untried" : "violated") : "holds";
    return { path, name, standing } as const;
  };
  return [
    ...Object.keys(checks).map((name) => entry(`checks.${name}`, label().check(name))),
    ...Object.keys(deadlines).map((work) =>
      entry(`deadlines.${work}`, t().deadline(label().event(work), formatDuration(limits[work]))),
    ),
  ];
});

export function ShowFailure({ failure }: { failure: Failure }) {
  return (
    <button type="button" class="link" onClick={() => showFailure(failure)}>
      {t().show}
    </button>
  );
}

/** How each check and deadline stands in the live run, with a sentence for the first that failed. */
export function CheckStatus() {
  if (standings.value.length === 0) return null;
  const unlisted = violations.value.length - SENTENCES_LISTED;
  return (
    <section class="check-status" aria-label={t().overTime}>
      <ul class="standings">
        {standings.value.map(({ path, name, standing }) => (
          <li key={path} title={t().standings[standing]}>
            <Badge tone={LOOKS[standing].tone}>
              <Icon name={LOOKS[standing].icon} />
              <bdi>{name}</bdi>
              <span class="visually-hidden">: {t().standings[standing]}</span>
            </Badge>
          </li>
        ))}
      </ul>
      {violations.value.slice(0, SENTENCES_LISTED).map((failure, index) => (
        <p key={failure.path}>
          <b>{nameOf(failure)}:</b> {sentenceOf(failure)} <ShowFailure failure={failure} />{" "}
          {unlisted > 0 && index === SENTENCES_LISTED - 1 && (
            <button type="button" class="link" onClick={() => openTab("findings")}>
              ({t().more(unlisted)})
            </button>
          )}
        </p>
      ))}
    </section>
  );
}
