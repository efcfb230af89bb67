// An exercise worked as on paper, from the manual's rules and with none of the simulator's code.

export function evaluate({ queue: options, events, steps, arrivals }) {
  const isDirect = options === "direct";
  const order = [];
  const posts = [];
  const queue = [];
  const coming = (arrivals ?? [])
    .map(({ at, post }) => ({ at: Number.parseInt(at, 10), post }))
    .sort((a, b) => a.at - b.at);
  let now = 0;
  let inARow = 0;
  let isBusy = false;
  let step = { says: [], lost: [] };

  const base = (name) => options.priorities?.[name[0]] ?? 0;
  const urgency = ({ event, queuedAt }) =>
    base(event) + (options.agingMs ? Math.floor((now - queuedAt) / options.agingMs) : 0);
  const lose = (post, outcome) => {
    post.outcome = outcome;
    step.lost.push(post.event);
  };

  function enqueue(post) {
    if (isDirect) return handle(post);
    const newest = queue.at(-1);
    post.queuedAt = now;
    if (options.capacity === 0) {
      return isBusy || newest ? lose(post, "rejected") : queue.push(post);
    }
    if (newest?.event[0] === post.event[0] && options.coalesce.includes(post.event[0])) {
      lose(queue.pop(), "coalesced");
      post.queuedAt = newest.queuedAt;
    } else if (queue.length === options.capacity) {
      const least = Math.min(...queue.map(urgency));
      if (options.overflow === "reject-newest" || least > base(post.event)) {
        return lose(post, "rejected");
      }
      const victim = queue.findIndex((each) => urgency(each) === least);
      lose(queue.splice(victim, 1)[0], "dropped");
    }
    queue.push(post);
  }

  function post(event, arrivesMs = now) {
    posts.push({ event, arrivesMs, chunksDone: 0 });
    enqueue(posts.at(-1));
  }

  function take(from, run) {
    const most = Math.max(...from.map(urgency));
    const hasQuota = run >= (options.maxUrgentInARow ?? Number.POSITIVE_INFINITY);
    const index = hasQuota ? 0 : from.findIndex((each) => urgency(each) === most);
    return [from.splice(index, 1)[0], index === 0 ? 0 : run + 1];
  }

  function arriveUntil(time) {
    while (coming[0]?.at <= time) {
      const { at, post: event } = coming.shift();
      now = Math.max(now, at);
      isBusy = now < time;
      post(event, at);
    }
  }

  function handle(current) {
    const { event } = current;
    const { cost, says, posts: caused, ...rest } = events[event[0]];
    const chunks = isDirect ? 1 : rest.chunks;
    step.handled ??= event;
    current.startsMs ??= now;
    const end = now + Number.parseInt(cost, 10) / chunks;
    if (!isDirect) arriveUntil(end);
    now = end;
    isBusy = false;
    if (++current.chunksDone < chunks) return enqueue(current);
    for (const next of caused) {
      if (!next.if || Number(event[1]) >= 5) post(next.event.replace("{}", event[1]));
    }
    if (says) step.says.push(says.replace("{}", event[1]));
    Object.assign(current, { endsMs: now, outcome: "handled" });
    order.push(event);
  }

  function handleNext() {
    const [next, run] = take(queue, inARow);
    inARow = run;
    handle(next);
  }

  if (steps) {
    const rows = steps.map((written) => {
      step = { says: [], lost: [] };
      if (written !== "handle") post(written);
      else if (queue.length > 0) handleNext();
      const leaving = [];
      for (let rest = [...queue], run = inARow; rest.length > 0; ) {
        const [next, longer] = take(rest, run);
        leaving.push(next.event);
        run = longer;
      }
      const [says, lost] = [step.says.join("\n") || null, step.lost.join(", ") || null];
      return { queue: leaving, handled: step.handled ?? null, says, lost };
    });
    return { order, rows };
  }
  while (coming.length > 0 || queue.length > 0) {
    arriveUntil(queue.length > 0 ? now : Math.max(now, coming[0].at));
    if (queue.length > 0) handleNext();
  }
  const rows = posts.map(({ event, arrivesMs, startsMs, endsMs, outcome }) => ({
    event,
    arrivesMs,
    ...(outcome === "handled"
      ? { startsMs, endsMs, waitMs: startsMs - arrivesMs }
      : { startsMs: null, endsMs: null, waitMs: null }),
    outcome,
  }));
  return { order, rows };
}
