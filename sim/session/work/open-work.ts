import type { SessionOptions } from "../options.js";
import { SiteWork } from "./site-work.js";
import type { WorkDatabase } from "./stored-work.js";
import { WorkRecords } from "./work-records.js";
import { type PublishedFiles, WorkStore } from "./work-store.js";

export interface Site {
  published: PublishedFiles;
  firstLab: string;
  /** Changes whenever irqlab's engine or compiler does. */
  version: string;
}

export type WorkOptions = Pick<
  SessionOptions,
  "files" | "scenario" | "exclusively" | "soleWriter" | "work"
>;

/** Loads a site's stored work for a session. Storage that fails does not stop it: the page is told. */
export async function openWork(site: Site, database: WorkDatabase): Promise<WorkOptions> {
  const records = new WorkRecords(database);
  await records.sync();
  const files = new WorkStore(site.published, records);
  const work = new SiteWork(files, site.firstLab, site.version);
  // Other tabs write too, but `records` tells of that, so nothing needs to be polled.
  return {
    files,
    work,
    scenario: work.scenarios,
    exclusively: (write) => records.exclusively(write),
    soleWriter: true,
  };
}
