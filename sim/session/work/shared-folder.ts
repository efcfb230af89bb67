import { ANSWERS } from "../../lab/answers.js";
import { Folder } from "../files/folder.js";
import { noWork } from "./stored-work.js";
import { newSetAsidePath, newTemporaryPath } from "./work-records.js";
import type { WorkStore } from "./work-store.js";

/**
 * The files of somebody's shared run, apart from the student's own. Edits to them are set aside as
 * they are made, so that leaving the run loses none. Answers stay the student's own.
 */
export class SharedFolder extends Folder {
  /** Where its edits are stored. */
  readonly editsPath = newSetAsidePath();

  constructor(
    private readonly store: WorkStore,
    readonly lab: string,
    readonly own: Folder,
    /** Whether the link was made with the same irqlab, and the same files of the teacher's. */
    readonly isSameVersion: boolean,
    texts: Record<string, string>,
  ) {
    super(store, newTemporaryPath(), own.original);
    store.records.put(this.path, noWork(lab));
    for (const [name, text] of Object.entries(texts)) super.write(name, text);
  }

  override pathOf(name: string): string {
    return name === ANSWERS ? this.own.pathOf(name) : super.pathOf(name);
  }

  override write(name: string, text: string): void {
    if (name === ANSWERS) this.own.write(name, text);
    else {
      super.write(name, text);
      this.keepEdits();
    }
  }

  override remove(name: string): void {
    if (!this.has(name)) return;
    super.remove(name);
    this.keepEdits();
  }

  private keepEdits(): void {
    const work = this.store.workAt(this.path);
    if (work) this.store.records.setAside(work, "shared", this.editsPath);
  }
}
