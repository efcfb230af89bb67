/** What a learning platform put into the name of a file or folder. */
export interface Label {
  student: string;
  id: string;
  /** Tells apart several attempts by one student, where the platform keeps them all. */
  attempt: string;
  /** The name that the student gave the file, or "" for a folder of the platform's own. */
  original: string;
}

const PATTERNS = [
  // Moodle: "Ana Pérez_4711_assignsubmission_file", perhaps with "_" and a file's name.
  /^(?<student>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<original>.*)$/s,
  // Blackboard: "Lab 2_aperez_attempt_2025-03-01-22-29-43_main.ts".
  /^.*_(?<student>(?<id>[^_]+))_(?:attempt|intento)_(?<attempt>\d{4}(?:-\d\d){5})_?(?<original>.*)$/s,
  // Brightspace: "4711-815 - Ana Pérez - Mar 1, 2025 1029 PM", perhaps with " - " and a file's name.
  /^(?<id>\d+)-\d+ - (?<student>.+?) ?- (?<attempt>[^-]*\d{4}[^-]*?)(?: - (?<original>.*))?$/s,
  // Canvas: "perezana_4711_920815_main.ts", with "LATE_" before the numbers if it was.
  /^(?<student>.+?)_(?:late_)?(?<id>\d{3,})_\d{3,}_(?<original>.+)$/is,
];

/** Longer than any disk allows, so only a zip could hold one, and matching it would be slow. */
const LONGEST_NAME = 500;

export function labelOf(name: string): Label | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const groups = PATTERNS.map((pattern) => pattern.exec(name)?.groups).find(Boolean);
  if (!groups) return undefined;
  const { student = "", id = "", attempt = "", original = "" } = groups;
  return { student, id, attempt, original };
}
