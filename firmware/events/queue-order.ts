// The order in which events leave a priority queue. The Queue view uses these rules too.

/** An event's priority, plus 1 for each `agingMs` that it has waited. */
export function agedPriority(priority: number, waitedMs: number, agingMs: number): number {
  // The small addition keeps a wait of exactly `agingMs` from being rounded down to just under it.
  return priority + Math.floor(waitedMs / agingMs + 1e-9);
}

/**
 * The order in which events would leave if they were all taken now: the most urgent first, and
 * equals by age. Once `urgentInARow` reaches `maxUrgentInARow`, the oldest goes next.
 */
export function leavingOrder<Event>(
  oldestFirst: readonly Event[],
  urgencyOf: (event: Event) => number,
  maxUrgentInARow: number,
  urgentInARow: number,
): Event[] {
  const byAge = oldestFirst.map((event, age) => ({
    event,
    age,
    urgency: urgencyOf(event),
    taken: false,
  }));
  const byUrgency = [...byAge].sort((a, b) => b.urgency - a.urgency || a.age - b.age);
  let oldest = 0;
  let mostUrgent = 0;
  let inARow = urgentInARow;
  return byAge.map(() => {
    while (byAge[oldest]?.taken) oldest++;
    while (byUrgency[mostUrgent]?.taken) mostUrgent++;
    const next = inARow < maxUrgentInARow ? byUrgency[mostUrgent] : byAge[oldest];
    const entry = next as (typeof byAge)[number];
    entry.taken = true;
    inARow = entry.age === oldest ? 0 : inARow + 1;
    return entry.event;
  });
}
