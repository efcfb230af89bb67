type Range = [left: number, right: number];

/** A marker whose middle is this near to a line of text would touch its letters. */
const TOLERANCE_PX = 9;

/** The horizontal ranges that markers cover on a canvas, so that labels can avoid them. */
export class OccupiedRanges {
  /** By the height of their middle. A canvas has many markers, at few heights. */
  private readonly taken = new Map<number, Range[]>();

  add(left: number, right: number, y: number): void {
    const ranges = this.taken.get(y);
    if (ranges) ranges.push([left, right]);
    else this.taken.set(y, [[left, right]]);
  }

  /** The free ranges between `left` and `right` at that height, from left to right. */
  freeBetween(left: number, right: number, y: number): Range[] {
    const markers = [...this.taken]
      .flatMap(([at, ranges]) =>
        Math.abs(at - y) <= TOLERANCE_PX
          ? ranges.filter(([from, to]) => to > left && from < right)
          : [],
      )
      .sort((a, b) => a[0] - b[0]);
    const free: Range[] = [];
    let start = left;
    for (const [from, to] of markers) {
      if (from > start) free.push([start, from]);
      start = Math.max(start, to);
    }
    return start < right ? [...free, [start, right]] : free;
  }
}
