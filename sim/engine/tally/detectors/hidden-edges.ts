import { Occurrences } from "../occurrences.js";

/** Watches for a device that asserts a pin which another already holds, and is never noticed. */
export class HiddenEdges {
  /** By pin number: those whose pin changed again before firmware had read it. */
  private readonly missed = new Occurrences<number>();
  private readonly unread = new Map<number, { at: number; point: number }>();

  note(at: number, pin: number, point: number): void {
    if (!this.unread.has(pin)) this.unread.set(pin, { at, point });
  }

  read(pin: number): void {
    this.unread.delete(pin);
  }

  pinChanged(pin: number): void {
    const edge = this.unread.size > 0 && this.unread.get(pin);
    if (!edge) return;
    this.missed.note(pin, edge.at, edge.point);
    this.unread.delete(pin);
  }

  /** Those missed for good, and those from before `before` that are still unread. */
  missedBy(before: number): Occurrences<number> {
    const missed = this.missed.copy();
    for (const [pin, { at, point }] of this.unread) if (at < before) missed.note(pin, at, point);
    return missed;
  }
}
