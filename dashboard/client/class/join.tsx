// The page at the join link: a student gives a name, and is sent on to a bench of their own.
import "./class.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import { CLASS_LIMITS } from "../../class/limits.js";
import type { JoinAnswer, JoinRefusal } from "../../class/messages.js";
import type { Words } from "../../messages.js";
import { inLanguage } from "../language.js";
import { remembered } from "../remembered.js";
import { Masthead } from "../shell/masthead.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { t } from "./words.js";

const title = signal<Words | null>(null);
const standing = signal<"ready" | "joining" | "offline" | JoinRefusal>("ready");

/** The benches that were joined from this browser. The code may have been typed in several ways. */
const mine = remembered<{ name: string; bench: string }[]>(
  `benches.${location.pathname.toLowerCase().replaceAll("-", "")}`,
  [],
);

async function join(event: SubmitEvent): Promise<void> {
  event.preventDefault();
  const name = new FormData(event.target as HTMLFormElement).get("name");
  standing.value = "joining";
  try {
    const response = await fetch("./", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ name }),
      // Under the page's own policy, some browsers would send no true Origin either.
      referrerPolicy: "strict-origin",
    });
    const answer: JoinAnswer = await response.json();
    if ("refused" in answer) {
      standing.value = answer.refused;
    } else {
      mine.value = [...mine.value, answer];
      location.replace(answer.bench);
    }
  } catch {
    standing.value = "offline";
  }
}

function JoinPage() {
  const now = standing.value;
  const returning = mine.value.length > 0;
  return (
    <>
      <Masthead title={t().join} />
      <main class="join card">
        <h2>{title.value ? inLanguage(title.value) : t().join}</h2>
        {mine.value.map(({ name, bench }) => (
          <a key={bench} class="button primary" href={bench}>
            <bdi>{t().continueAs(name)}</bdi>
          </a>
        ))}
        <form class="stack" onSubmit={join}>
          <label for="name">{returning ? t().somebodyElse : t().yourName}</label>
          <input
            id="name"
            name="name"
            type="text"
            autocomplete="name"
            maxLength={CLASS_LIMITS.nameLength}
            required
          />
          <Button type="submit" kind={returning ? "plain" : "primary"} disabled={now === "joining"}>
            {t().join}
          </Button>
        </form>
        {now !== "ready" && now !== "joining" && <Notice tone="danger">{t().refused[now]}</Notice>}
        <p class="soft">{t().aboutJoining}</p>
      </main>
    </>
  );
}

render(<JoinPage />, document.body);
title.value = await (await fetch("title")).json();
