type Run = [left: number, right: number];

/** A mark whose middle is this near to a line of text would touch its letters. */
const REACH_PX = 9;

/** Where the marks are on a sheet, so that its labels can keep clear of them. */
export class Clearings {
  /** By the height of their middle. A sheet has many marks, at few heights. */
  private readonly taken = new Map<number, Run[]>();

  take(left: number, right: number, y: number): void {
    const runs = this.taken.get(y);
    if (runs) runs.push([left, right]);
    else this.taken.set(y, [[left, right]]);
  }

  /** The free runs between `left` and `right` at that height, from left to right. */
  between(left: number, right: number, y: number): Run[] {
    const marks = [...this.taken]
      .flatMap(([at, runs]) =>
        Math.abs(at - y) <= REACH_PX ? runs.filter(([from, to]) => to > left && from < right) : [],
      )
      .sort((a, b) => a[0] - b[0]);
    const free: Run[] = [];
    let start = left;
    for (const [from, to] of marks) {
      if (from > start) free.push([start, from]);
      start = Math.max(start, to);
    }
    return start < right ? [...free, [start, right]] : free;
  }
}
