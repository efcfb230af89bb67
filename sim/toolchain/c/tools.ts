import type { Clang } from "./clang.js";

/** What the C toolchain needs from the platform. It asks for nothing until C is compiled. */
export interface CTools {
  /** Called at each use that the store cannot answer, so it should keep what it has loaded. */
  clang(): Promise<Clang>;
  /** The text of each file in firmware/c/, by its path from there. */
  library(): Promise<Record<string, string>>;
  /** Keeps the compiler's output from one process to the next. It may lose any of it. */
  store?: {
    read(key: string): Uint8Array | undefined;
    write(key: string, bytes: Uint8Array): void;
  };
  /** Told of each entry of the store that is used, so that a site can bring its own. */
  onStored?(key: string, bytes: Uint8Array): void;
}
