const RING = "M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0";

/** Strokes on a 16 by 16 grid. */
const PATHS = {
  play: "M4.5 2.8v10.4L13 8z",
  pause: "M4 3h2v10H4zM10 3h2v10h-2z",
  step: "M3.5 3.5v9L10 8zM12.5 3v10",
  rewind: "M12.5 3.5v9L6 8zM3.5 3v10",
  restart: "M2.5 2.5v3.5H6M2.8 6A5.5 5.5 0 1 1 2.8 10",
  clockwise: "M13.5 2.5v3.5H10M13.2 6A5.5 5.5 0 1 0 13.2 10",
  grid: "M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",
  bolt: "M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z",
  chart: "M2 2.5v11h12M4.5 10.5l2.5-4 2.5 2.5 3.5-5.5",
  wave: "M1.5 12h3V4h4v8h3V7h3",
  queue: "M1.5 5h13v6h-13zM5.8 5v6M10.2 5v6",
  flow: "M1.5 5.5h4v5h-4zM5.5 8h9M11.5 5l3 3-3 3",
  terminal: "M2 3h12v10H2zM4.5 6l2 2-2 2M8.5 10.5h3",
  compare: "M2 3h4.5v10H2zM9.5 3H14v10H9.5z",
  code: "M5 4.5 1.5 8 5 11.5M11 4.5 14.5 8 11 11.5M9 3 7 13",
  book: "M8 4C6.5 2.8 4 2.8 2 3v9.5c2-.2 4.5-.2 6 1 1.5-1.2 4-1.2 6-1V3c-2-.2-4.5-.2-6 1v9.5",
  plug: "M5.5 2v3M10.5 2v3M3.5 5h9v2a4.5 4.5 0 0 1-9 0zM8 11.5v3",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  check: "M3 8.5l3.5 3.5L13 4.5",
  down: "M4 6l4 4 4-4",
  left: "M10 4 6 8l4 4",
  right: "M6 4l4 4-4 4",
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1",
  error: `${RING}M6 6l4 4M10 6l-4 4`,
  info: `${RING}M8 7.5V11M8 5v.1`,
  clock: `${RING}M8 4.5V8l2.5 1.5`,
  download: "M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11",
  folder: "M2 3.5h4l1.5 2H14V13H2z",
  link: "M6.5 9.5l3-3M7 4.5l1.3-1.3a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.3 1.3a3.2 3.2 0 0 1-4.5-4.5L4.5 7",
  trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9",
  sun: "M11 8a3 3 0 1 1-6 0 3 3 0 0 1 6 0M8 1v1.5M8 13.5V15M1 8h1.5M13.5 8H15M3 3l1 1M12 12l1 1M3 13l1-1M12 4l1-1",
  moon: "M13.5 9.5A6 6 0 1 1 6.5 2.5a5 5 0 0 0 7 7",
  expand: "M9.5 2.5h4v4M13.5 2.5 9.5 6.5M6.5 13.5h-4v-4M2.5 13.5l4-4",
};

export type IconName = keyof typeof PATHS;

/** Decoration: the control that holds it carries the words. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
