// The page at the join link: a student gives a name, and is sent on to a bench of their own.
import "./class.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import type { Words } from "../../../sim/session/protocol/messages.js";
import { CLASS_LIMITS } from "../../class/protocol/limits.js";
import type { JoinAnswer, JoinError, JoinedBench } from "../../class/protocol/messages.js";
import { inLanguage } from "../i18n/language.js";
import { AppBar } from "../ui/app-bar.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { t } from "./words.js";

const title = signal<Words | null>(null);
const joinStatus = signal<"ready" | "joining" | "offline" | JoinError>("ready");
const joined = signal<JoinedBench[]>([]);

async function catchOffline(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch {
    joinStatus.value = "offline";
  }
}

function post(address: string, body: object = {}): Promise<Response> {
  return fetch(address, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    // Under the page's own policy, some browsers would send no true Origin either.
    referrerPolicy: "strict-origin",
  });
}

async function refresh(): Promise<void> {
  joined.value = await (await fetch("benches")).json();
  title.value = await (await fetch("title")).json();
  if (joinStatus.value === "offline") joinStatus.value = "ready";
}

async function join(form: HTMLFormElement): Promise<void> {
  const fields = new FormData(form);
  joinStatus.value = "joining";
  const response = await post("./", { name: fields.get("name"), remember: fields.has("remember") });
  const answer: JoinAnswer = await response.json();
  if ("refused" in answer) joinStatus.value = answer.refused;
  else location.replace(answer.bench);
}

function Joined({ number, name, removed }: JoinedBench) {
  const leave = () => catchOffline(() => post(`leave?bench=${number}`).then(refresh));
  if (removed) {
    return (
      <Notice tone="warning" onDismiss={leave}>
        {t().wasRemoved(name, number)}
      </Notice>
    );
  }
  return (
    <div class="joined">
      <a class="button primary" href={`continue?bench=${number}`}>
        <span>
          <bdi>{t().continueAs(name)}</bdi> ({t().bench(number)})
        </span>
      </a>
      <Button label={t().leaveBench(number)} onClick={leave}>
        {t().leave}
      </Button>
    </div>
  );
}

function JoinPage() {
  const now = joinStatus.value;
  const returning = joined.value.some(({ removed }) => !removed);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    void catchOffline(() => join(event.target as HTMLFormElement));
  };
  return (
    <>
      <AppBar title={t().join} />
      <main class="join card">
        <h2>{title.value ? inLanguage(title.value) : t().join}</h2>
        {joined.value.map((bench) => (
          <Joined key={bench.number} {...bench} />
        ))}
        <form class="stack" onSubmit={submit}>
          <label for="name">{returning ? t().somebodyElse : t().yourName}</label>
          <input
            id="name"
            name="name"
            type="text"
            autocomplete="name"
            maxLength={CLASS_LIMITS.nameLength}
            required
          />
          <label class="remember">
            <input name="remember" type="checkbox" autocomplete="off" />
            {t().remember}
          </label>
          <Button type="submit" kind={returning ? "plain" : "primary"} disabled={now === "joining"}>
            {t().join}
          </Button>
        </form>
        {now !== "ready" && now !== "joining" && <Notice tone="danger">{t().refused[now]}</Notice>}
        <p class="muted">{t().aboutJoining}</p>
      </main>
    </>
  );
}

// A proxy may have hidden an extra slash from the server, and every address here is relative.
history.replaceState(null, "", location.pathname.replace(/\/+$/, "/"));
render(<JoinPage />, document.body);
// Also when the Back button brings the page back as it was.
addEventListener("pageshow", () => catchOffline(refresh));
