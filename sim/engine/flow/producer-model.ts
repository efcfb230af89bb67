import { FLOW_KEEPS, type FlowEvent, type Producer } from "./picture.js";

/** Who has posted events, and which of them are held back. */
export class ProducerModel {
  private posts = new Map<string, number>();
  private disabled = new Set<string>();

  /** Counts a post from inside the ISR of `line`, or outside any. Returns its producer's name. */
  count(line: string | null, handler: FlowEvent | undefined): string {
    const name =
      handler?.insideIsr === line ? `handler:${handler.type}` : line ? `irq:${line}` : "main";
    const posts = this.posts.get(name) ?? 0;
    if (posts > 0 || this.posts.size < FLOW_KEEPS.producers) this.posts.set(name, posts + 1);
    return name;
  }

  setEnabled(line: string, enabled: boolean): void {
    if (enabled) this.disabled.delete(`irq:${line}`);
    else this.disabled.add(`irq:${line}`);
  }

  reset(): void {
    this.disabled.clear();
  }

  picture(): Producer[] {
    return [...this.posts].map(([name, posts]) => ({
      name,
      posts,
      disabled: this.disabled.has(name),
    }));
  }

  copy(): ProducerModel {
    const copy = new ProducerModel();
    copy.posts = new Map(this.posts);
    copy.disabled = new Set(this.disabled);
    return copy;
  }
}
