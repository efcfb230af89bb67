// The student's answers: the server's, under those that it has not confirmed yet. The browser keeps
// the latter through a reload or a lost connection.
import { computed, effect, signal } from "@preact/signals";
import { type Answers, readCells, writeCells } from "../../../sim/sheet/answers.js";
import type { Cells, SheetRow } from "../../../sim/sheet/sheet.js";
import type { AnswersMessage } from "../../class/protocol/exam-messages.js";
import { durableSignal } from "../signals/durable-signal.js";
import {
  connectionStatus,
  onUntypedMessage,
  RequestError,
  requestUntyped,
} from "../state/connection.js";

/** Between two sends. It is also the most typing that closing the exam can cut off. */
const SEND_EVERY_MS = 200;
const RETRY_MS = 2000;
/** Lost wifi does not close the socket, so a slow reply is the only sign of it. */
const SLOW_MS = 4000;
const STORAGE_KEY = "unsent-exam-rows";

interface Unsent {
  text: string;
  /** What the server may hold for the row, the last sent last. Anything else came later, from another device. */
  over: string[];
}

export const stored = signal<AnswersMessage | null>(null);
export const trouble = signal<"slow" | "refused" | null>(null);

// A path is one bench's own, so the next student at this computer gets none of these.
const unsent = durableSignal<Record<string, Record<string, Unsent>>>(STORAGE_KEY, {});
const PATH = location.pathname.replace(/\/+$/, "/");

/** The tabs of a browser share what is unsent. Only the one in use changes it, or they would race. */
const isInUse = signal(true);
addEventListener("storage", ({ key }) => {
  if (key?.endsWith(STORAGE_KEY)) isInUse.value = false;
});
addEventListener("focus", () => {
  isInUse.value = true;
});

/** By row id. */
export const unsentRows = computed(() => unsent.value[PATH] ?? {});

function setUnsent(row: string, entry: Unsent | undefined): void {
  const { [row]: _, ...rows } = unsentRows.value;
  const { [PATH]: __, ...others } = unsent.value;
  if (entry) rows[row] = entry;
  unsent.value = Object.keys(rows).length > 0 ? { ...others, [PATH]: rows } : others;
}

/** Once the exam is closed, only what was handed in. */
export const answers = computed<Answers>(() => {
  const texts = { ...stored.value?.answers };
  if (stored.value?.editable) {
    for (const [row, { text }] of Object.entries(unsentRows.value)) texts[row] = text;
  }
  return Object.fromEntries(Object.entries(texts).map(([row, text]) => [row, readCells(text)]));
});

export function setAnswer({ id }: SheetRow, cells: Cells): void {
  isInUse.value = true;
  const over = unsentRows.value[id]?.over ?? [stored.value?.answers[id] ?? ""];
  setUnsent(id, { text: writeCells(cells), over });
}

/** Whether this connection has had its `answers`, against which `over` is checked. */
const isCurrent = signal(false);

onUntypedMessage<AnswersMessage>("answers", (message) => {
  stored.value = message;
  isCurrent.value = true;
});

/** Forgets the rows that have arrived, and those that were written again on another device. */
function dropSettled({ answers }: AnswersMessage): void {
  for (const [row, { text, over }] of Object.entries(unsentRows.value)) {
    const now = answers[row] ?? "";
    // A row that is on its way may still change what the server holds.
    const arrived = now === text && over.at(-1) === text;
    if (arrived || !over.includes(now)) setUnsent(row, undefined);
  }
}

const sending = signal(false);

async function send(row: string, { text, over }: Unsent): Promise<void> {
  sending.value = true;
  setUnsent(row, { text, over: [...over.filter((each) => each !== text), text] });
  const slow = setTimeout(() => {
    trouble.value = "slow";
  }, SLOW_MS);
  try {
    await requestUntyped("answer", { row, text });
    trouble.value = null;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    trouble.value = error.code === "offline" ? null : "refused";
  } finally {
    clearTimeout(slow);
    const resume = (): void => {
      sending.value = false;
    };
    setTimeout(resume, trouble.value ? RETRY_MS : SEND_EVERY_MS);
  }
}

effect(() => {
  if (connectionStatus.value !== "open") isCurrent.value = false;
});

effect(() => {
  if (!isInUse.value || !isCurrent.value || !stored.value) return;
  dropSettled(stored.value);
  const [next] = Object.entries(unsentRows.value);
  if (next && !sending.value && stored.value.editable) void send(...next);
});
