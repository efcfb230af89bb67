/**
 * The variables that the compiler adds to one function. Each call has its own, so an ISR that
 * enters the same function cannot disturb them.
 */
export class Locals {
  readonly #names = new Set<string>();
  #temporaries = 0;

  constructor(
    private readonly prefix: string,
    /** In a generator, the point at which it goes back on the stack after a `yield`. */
    readonly resumesAt?: number,
  ) {}

  /** A variable that lasts for the whole call. */
  named(name: string): string {
    this.#names.add(this.prefix + name);
    return this.prefix + name;
  }

  /** A variable that lasts until the next statement starts. */
  temporary(): string {
    return this.named(`t${this.#temporaries++}`);
  }

  startStatement(): void {
    this.#temporaries = 0;
  }

  declaration(): string {
    return this.#names.size > 0 ? `var ${[...this.#names].join(",")};` : "";
  }
}
