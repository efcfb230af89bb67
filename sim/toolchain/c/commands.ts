// The command lines. They go straight to clang's compiler proper, `-cc1`, since its driver would
// have to start other processes.
import { RAM_END, STACK_TOP } from "../../engine/wasm/abi.js";
import { PROVIDED_FOLDER } from "../../files/lab-paths.js";
import { MAX_PROBLEMS } from "../limits.js";
import { AVR_TYPES } from "./arduino/narrow-int.js";
import { SYMBOLS } from "./meter/meter.js";
import type { Workspace } from "./workspace.js";

/** Where the compiler finds firmware/c/. */
export const LIBRARY_FOLDER = "irqlab";

const words = (text: string): string[] => text.trim().split(/\s+/);

/** As a firmware build has them. With -fno-finite-loops, a loop that cannot end is kept. */
const COMMON = words(`
  clang -cc1 -triple wasm32-unknown-wasip1 -mrelocation-model static -fvisibility=hidden
  -Os -fno-finite-loops -fno-delete-null-pointer-checks -ffp-contract=off -disable-free
  -fgnuc-version=4.2.1 -D__IRQLAB__ -fno-gnu-inline-asm -source-date-epoch 0
  -ferror-limit ${MAX_PROBLEMS} -fno-caret-diagnostics -fno-diagnostics-fixit-info`);

const AS_C = words("-x c -std=gnu17");
const AS_CPP = words(`
  -x c++ -std=gnu++17 -fno-rtti -fno-threadsafe-statics -fno-strict-return -fno-use-cxa-atexit
  -fc++-static-destructors=none -mconstructor-aliases`);

/** Line tables, and the checks that make a fault of what C leaves undefined. */
const FOR_USER = words(`
  -debug-info-kind=line-tables-only -dwarf-version=4 -fstrict-flex-arrays=1
  -fsanitize=array-bounds,local-bounds,integer-divide-by-zero -fsanitize-recover=local-bounds`);

/** A pin where an interrupt line is wanted would be taken for another line, with no other sign. */
const ERRORS = ["-Werror=enum-conversion"];

/** Those that point at a likely bug. Work in progress is full of things that are not used yet. */
const WARNINGS = words(`
  -Wall -Wtautological-compare -Wno-unused -Wunused-value -Wno-missing-braces -Wno-char-subscripts
  -Wno-main-return-type -Wno-writable-strings -Wno-unknown-pragmas -Wno-reorder-ctor -Wno-comment
  -Wno-vla-cxx-extension -Wno-c99-designator -Wno-deprecated-non-prototype -Wno-format-security`);

/**
 * A sketch may have a variable `index` or `y1`, so the C library declares nothing beyond POSIX. What
 * Arduino's compiler lets pass is no error here.
 */
const FOR_SKETCH = words(`
  -internal-isystem ${LIBRARY_FOLDER}/arduino/include -DARDUINO=10819 -DF_CPU=16000000L
  -U_GNU_SOURCE -D_POSIX_C_SOURCE=200809L
  -Wno-c++11-narrowing -Wno-register -Wno-error=return-mismatch -Wno-writable-strings
  -Wno-increment-bool -Wno-array-compare -Wfour-char-constants`);

/** As on an Uno, a sketch has no C++ library. */
function frontEnd(path: string, isSketch: boolean): string[] {
  const isCpp = !path.toLowerCase().endsWith(".c");
  const folders = [
    `${LIBRARY_FOLDER}/include`,
    ...(isCpp && !isSketch ? ["/usr/include/wasm32-wasip1/c++/v1", "/usr/include/c++/v1"] : []),
    "/usr/include",
    "/usr/include/wasm32-wasip1",
  ];
  return [
    ...(isSketch ? FOR_SKETCH : []),
    ...folders.flatMap((folder) => ["-internal-isystem", folder]),
    ...(isCpp ? AS_CPP : AS_C),
    path,
  ];
}

/** One of the user's files to LLVM's text form, not yet optimised. */
export function translate(path: string, { folder: mainFolder, isSketch }: Workspace): string[] {
  const folders = ["-I", mainFolder, "-I", `${mainFolder}/${PROVIDED_FOLDER}`];
  // As on an Uno, 0.1 is a float.
  const constants = isSketch ? ["-cl-single-precision-constant"] : [];
  const output = ["-emit-llvm", "-disable-llvm-passes", `-fmacro-prefix-map=${mainFolder}/=`];
  return [
    ...COMMON,
    ...FOR_USER,
    ...WARNINGS,
    ...ERRORS,
    ...constants,
    ...folders,
    ...output,
    ...frontEnd(path, isSketch),
  ];
}

/** A sketch's warnings as a compiler for the AVR gives them, and no code. */
export const checkForAvr = (path: string, { folder }: Workspace): string[] => [
  ...COMMON.map((word) => (word.startsWith("wasm32") ? "avr" : word)),
  ...words(`-fsyntax-only -D__wasi__ -D__wasm__ -D__wasm32__ -include ${AVR_TYPES.path}`),
  "-Wimplicit-int-conversion",
  ...["-I", folder, "-I", `${folder}/${PROVIDED_FOLDER}`],
  ...frontEnd(path, true),
];

/** That text to an object file. */
export const optimise = (path: string): string[] => [
  ...COMMON,
  ...FOR_USER,
  "-emit-obj",
  "-x",
  "ir",
  path,
];

/** One of the library's files to an object file. */
export const compileLibrary = (path: string, isSketch: boolean): string[] => [
  ...COMMON,
  "-emit-obj",
  ...frontEnd(path, isSketch),
];

export interface LinkInputs {
  user: string[];
  /** The first is always linked. Each other one is only if something needs it. */
  library: string[];
  /** A file that lists the functions which the loader supplies. */
  importList: string;
  main: string;
  /** Symbols to export, if they are there. */
  tables: string[];
}

export function link({
  user,
  library: [base = "", ...rest],
  importList,
  main,
  tables,
}: LinkInputs): string[] {
  return [
    ...words(`wasm-ld --threads=1 --no-entry --fatal-warnings --error-limit=${MAX_PROBLEMS}`),
    // The meter keeps the stack out of the addresses below the RAM.
    ...words(
      `--stack-first -z stack-size=${STACK_TOP} --initial-memory=${RAM_END} --no-growable-memory`,
    ),
    `--allow-undefined-file=${importList}`,
    ...[main, ...Object.values(SYMBOLS)].map((symbol) => `--export=${symbol}`),
    ...tables.map((symbol) => `--export-if-defined=${symbol}`),
    ...user,
    base,
    ...["--start-lib", ...rest, "--end-lib"],
    ...words("-L/usr/lib/wasm32-wasip1 -lc -L/usr/lib/wasm32-unknown-wasip1 -lclang_rt.builtins"),
  ];
}
