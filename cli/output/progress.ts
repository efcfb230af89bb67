import { phrase } from "./language.js";
import { oneLine } from "./terminal.js";

/** Work that ends sooner than this shows nothing. */
const QUIET_MS = 500;
const REDRAW_MS = 100;
const BAR_WIDTH = 20;
const CLEAR_LINE = "\r\x1b[K";

/** Says how much of the work is done, from 0 to 1, and perhaps where it is: "12 of 40". */
export type ShowProgress = (fraction: number, detail?: string) => void;

/**
 * Runs `work` under a one-line progress bar, which is gone when it ends, however it ends. The bar
 * goes to standard error, and only if that is a terminal.
 */
export async function withProgress<T>(
  label: string,
  work: (show: ShowProgress) => Promise<T>,
  stream: NodeJS.WriteStream = process.stderr,
): Promise<T> {
  const start = Date.now();
  let latest = { fraction: 0, detail: "" };
  let changed = true;
  let drawn = "";

  const draw = (): void => {
    const elapsedMs = Date.now() - start;
    if (elapsedMs < QUIET_MS) return;
    const done = Math.min(Math.max(latest.fraction, 0), 1) || 0;
    const bar = "#".repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
    const secondsLeft = Math.ceil((elapsedMs * (1 - done)) / done / 1000);
    const parts = [
      latest.detail,
      done > 0 && phrase("commands.secondsLeft", { secondsLeft }),
    ].filter(Boolean);
    const line = oneLine(`${label} [${bar}] ${Math.floor(done * 100)}%  ${parts.join(", ")}`);
    // A line that wrapped could not be drawn over.
    drawn = line.slice(0, (stream.columns || 80) - 1);
    stream.write(CLEAR_LINE + drawn);
    changed = false;
  };
  // On a timer, so that work whose first item is a long one shows a bar too.
  const timer = setInterval(() => stream.isTTY && changed && draw(), REDRAW_MS);
  try {
    return await work((fraction, detail = "") => {
      latest = { fraction, detail };
      changed = true;
    });
  } finally {
    clearInterval(timer);
    if (drawn) stream.write(CLEAR_LINE);
  }
}
