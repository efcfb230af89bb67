// Runs clang and its linker, which are one WebAssembly program, on files that exist only in memory.
import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { parseTar } from "nanotar";
import { encodeUtf8 } from "../../files/text.js";
import { Reader, Writer } from "./wasm/bytes.js";
import { Section } from "./wasm/module.js";

/** As package.json pins it. Another version could give other cycle counts. */
export const CLANG_VERSION = "22.0.0-git20695-13";

/** The two files of the package `@yowasp/clang` that the platform must fetch. */
export const CLANG_FILES = { program: "llvm.core.wasm", resources: "llvm-resources.tar" };

export type Files = Map<string, string | Uint8Array>;

export interface Outcome {
  /** Missing if the tool failed. */
  output?: Uint8Array;
  messages: string;
  /** Whether it ran out of memory or of stack, or wrote without end. */
  exhausted: boolean;
}

/** A usual source takes a tenth of this. */
export const MAX_CLANG_MB = 256;

const PAGES_IN_A_MB = 16;
const MOST_MESSAGE_BYTES = 1 << 20;
const MOST_OUTPUT_BYTES = 32 << 20;

export class Clang {
  private constructor(
    private readonly module: WebAssembly.Module,
    /** The headers and libraries. */
    private readonly usr: Directory,
  ) {}

  static async load(program: Uint8Array<ArrayBuffer>, resources: Uint8Array): Promise<Clang> {
    const files: Files = new Map();
    for (const { name, data } of parseTar(resources)) if (data) files.set(name, data);
    return new Clang(await WebAssembly.compile(withMemoryLimit(program)), directoryOf(files));
  }

  /** Each run starts afresh, and sees only `files` and /usr. It does not yield until it has ended. */
  async run(command: string[], files: Files): Promise<Outcome> {
    const root = directoryOf(files).contents.set("usr", this.usr);
    const decoder = new TextDecoder();
    let messages = "";
    const terminal = new ConsoleStdout((bytes) => {
      messages += decoder.decode(bytes, { stream: true });
      if (messages.length > MOST_MESSAGE_BYTES) throw new RangeError("Too many messages");
    });
    const output = new Output();
    const streams = [
      new OpenFile(new File([])),
      new ConsoleStdout((bytes) => output.add(bytes)),
      terminal,
      new PreopenDirectory("/", root),
    ];
    const wasi = new WASI(["llvm", ...command, "-o", "-"], [], streams, { debug: false });
    // The shim counts an argument's characters, where the tool needs room for its bytes.
    const { args_sizes_get: countArguments } = wasi.wasiImport;
    const imports = {
      ...wasi.wasiImport,
      args_sizes_get(count: number, size: number): unknown {
        const result = countArguments?.(count, size);
        const bytes = encodeUtf8(`${wasi.args.join(" ")} `).length;
        new DataView(wasi.inst.exports.memory.buffer).setUint32(size, bytes, true);
        return result;
      },
    };
    const instance = await WebAssembly.instantiate(this.module, {
      wasi_snapshot_preview1: imports,
    });
    try {
      const status = wasi.start(instance as Parameters<WASI["start"]>[0]);
      return { output: status === 0 ? output.bytes : undefined, messages, exhausted: false };
    } catch {
      // With no exceptions and no signals, the tool can only trap.
      return { messages, exhausted: true };
    }
  }
}

/** The tool writes a few bytes at a time, at each of which a file of the shim's would be copied whole. */
class Output {
  private buffer = new Uint8Array(1 << 16);
  private length = 0;

  get bytes(): Uint8Array {
    return this.buffer.slice(0, this.length);
  }

  add(bytes: Uint8Array): void {
    const length = this.length + bytes.length;
    if (length > MOST_OUTPUT_BYTES) throw new RangeError("Too much output");
    if (length > this.buffer.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.length);
    this.length = length;
  }
}

function directoryOf(files: Files): Directory {
  const root = new Directory([]);
  for (const [path, content] of files) {
    const parts = path.split("/");
    const name = parts.pop() as string;
    const folder = parts.reduce((parent, part) => {
      if (!parent.contents.has(part)) parent.contents.set(part, new Directory([]));
      return parent.contents.get(part) as Directory;
    }, root);
    // The constructor would copy the bytes.
    const data = typeof content === "string" ? encodeUtf8(content) : content;
    folder.contents.set(name, Object.assign(new File([], { readonly: true }), { data }));
  }
  return root;
}

/** As it is built, the tool's memory could grow to 4 GB. */
function withMemoryLimit(program: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const reader = new Reader(program, 8);
  for (;;) {
    const start = reader.at;
    const id = reader.byte();
    const content = new Reader(reader.take(reader.unsigned()));
    if (id !== Section.Memory) continue;
    content.take(2);
    const memory = new Writer()
      .byte(1, 1)
      .unsigned(content.unsigned())
      .unsigned(MAX_CLANG_MB * PAGES_IN_A_MB);
    const section = new Writer().byte(id).sized(memory.bytes).bytes;
    const limited = new Uint8Array(program.length - (reader.at - start) + section.length);
    limited.set(program.subarray(0, start));
    limited.set(section, start);
    limited.set(program.subarray(reader.at), start + section.length);
    return limited;
  }
}
