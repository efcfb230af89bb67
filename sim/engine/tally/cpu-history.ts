const KEPT = 16_384;

/** Who had the CPU over some time. All figures are in cycles. */
export interface CpuUse {
  /** By label, longest first. */
  users: [label: string, cycles: number][];
  /** How much of that time is still remembered: its last part. */
  seen: number;
  /** What injected stalls took, in that time or in the work that was under way as it began. */
  injected: number;
}

interface User {
  readonly lane: string;
  readonly label: string;
}

/** The latest turns on the CPU, in a ring. Only a run with deadlines keeps it. */
export class CpuHistory {
  private readonly users: User[] = [];
  private readonly starts = new Float64Array(KEPT);
  /** How much of the start of each turn was an injected stall. */
  private readonly injected = new Float64Array(KEPT);
  private turns = 0;
  private end = 0;

  /** `user` has had the CPU from the last call until `at`. */
  add(user: User, at: number, injected: number): void {
    if (at <= this.end) return;
    let index = (this.turns + KEPT - 1) % KEPT;
    const ranOwnCode = (this.injected[index] ?? 0) < this.end - (this.starts[index] ?? 0);
    if (this.users[index] !== user || (injected > 0 && ranOwnCode)) {
      index = this.turns++ % KEPT;
      this.users[index] = user;
      this.starts[index] = this.end;
      this.injected[index] = 0;
    }
    this.injected[index] = (this.injected[index] as number) + injected;
    this.end = at;
  }

  between(from: number, to: number): CpuUse {
    const byUser = new Map<User, number>();
    let seen = 0;
    let injected = 0;
    let end = this.end;
    for (let turn = this.turns - 1; turn >= Math.max(0, this.turns - KEPT); turn--) {
      const index = turn % KEPT;
      const start = this.starts[index] as number;
      const user = this.users[index] as User;
      if (end <= from && (user.lane === "main" || user.lane === "sleep")) break;
      const cycles = Math.max(0, Math.min(end, to) - Math.max(start, from));
      if (cycles > 0) byUser.set(user, (byUser.get(user) ?? 0) + cycles);
      seen += cycles;
      injected += Math.max(0, Math.min(this.injected[index] as number, to - start));
      end = start;
    }
    const users = [...byUser].map(([{ label }, cycles]): [string, number] => [label, cycles]);
    users.sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
    return { users, seen, injected };
  }
}
