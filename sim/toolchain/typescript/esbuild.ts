import type { build } from "esbuild";

/** The longest that esbuild may take over one file. */
export const MAX_STRIP_SECONDS = 5;

export interface EsbuildResult {
  /** Absent if it failed, or passed a limit. */
  output?: string;
  errors: string;
}

/** esbuild, as the platform runs it. */
export interface Esbuild {
  /** Runs its command on one file's text, within limits of time and memory. */
  transform(flags: string[], input: string): Promise<EsbuildResult>;
  build: typeof build;
}
