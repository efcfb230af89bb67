// With one thread, the compiler makes plain loads and stores of atomic operations, and an ISR could
// come between them. So each is put in a critical section, as on a chip with no atomic instructions.

/** A plain atomic load or store of up to 32 bits is one step already. */
const SEVERAL_STEPS =
  /^ {2}(?:%\S+ = )?(?:atomicrmw|cmpxchg|(?:load|store) atomic (?:volatile )?(?:i64|double))\b.*$/gm;
const LINE = /, !dbg !\d+/;

/** Takes and gives LLVM's text form. The two functions are in runtime/base.c. */
export function withAtomicsMasked(ir: string): string {
  let count = 0;
  const masked = ir.replace(SEVERAL_STEPS, (operation) => {
    const wasMasked = `%irqlab.masked.${count++}`;
    const line = LINE.exec(operation)?.[0] ?? "";
    return [
      `  ${wasMasked} = call i32 @irqlab_atomic_begin()${line}`,
      operation,
      `  call void @irqlab_atomic_end(i32 ${wasMasked})${line}`,
    ].join("\n");
  });
  if (count === 0) return ir;
  return `${masked}declare i32 @irqlab_atomic_begin()\ndeclare void @irqlab_atomic_end(i32)\n`;
}
