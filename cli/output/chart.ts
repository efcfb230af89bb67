// A column chart in text.

const BLOCKS = " ▁▂▃▄▅▆▇█";
const ROWS = 6;
const WIDTH = 60;
const WIDEST_COLUMN = 6;

export interface Column {
  label: string;
  value: number | null;
  /** Letters to show under it. */
  flags: string;
}

/** Where there are too many columns to fit, neighbours share one, which shows their largest. */
export function chart(columns: readonly Column[], show: (value: number) => string): string[] {
  const share = Math.ceil(columns.length / WIDTH);
  const bars = Array.from({ length: Math.ceil(columns.length / share) }, (_, index) => {
    const group = columns.slice(index * share, (index + 1) * share);
    const value = Math.max(0, ...group.map((column) => column.value ?? 0));
    return { value, flags: group.map(({ flags }) => flags).join("") };
  });
  const width = Math.min(WIDEST_COLUMN, Math.floor(WIDTH / bars.length));
  const top = Math.max(...bars.map(({ value }) => value));
  const margin = Math.max(show(top).length, 1);
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const below = (ROWS - 1 - row) * 8;
    const blocks = bars.map(({ value }) => {
      const eighths = Math.ceil((value / (top || 1)) * ROWS * 8) - below;
      const block = BLOCKS.charAt(Math.min(Math.max(eighths, 0), 8));
      return block.repeat(Math.max(1, width - 1)).padEnd(width);
    });
    return `${(row === 0 ? show(top) : "").padStart(margin)} ${row === 0 ? "┤" : "│"}${blocks.join("")}`;
  });
  const length = width * bars.length;
  const axis = bars.reduce(
    (line, { flags }, index) =>
      flags ? line.padEnd(index * width + ((width - 1) >> 1), "─") + flags : line,
    "",
  );
  const [first, last] = [columns[0]?.label ?? "", columns.at(-1)?.label ?? ""];
  return [
    ...rows,
    `${"0".padStart(margin)} └${axis.padEnd(length, "─")}`,
    `${" ".repeat(margin + 2)}${first} ${last.padStart(length - first.length - 2)}`,
  ].map((line) => line.trimEnd());
}
