// Faults and findings name the HAL as TypeScript spells it. This respells them for firmware in C.

/** Where C has another name than the snake case, or none. */
const RENAMED: Record<string, string> = {
  "hal.irq.critical()": "hal_irq_save() … hal_irq_restore()",
  "hal.worker": "hal_worker_start()",
};

const PREFIXES: [RegExp, string][] = [
  [/^(input|pullup|pulldown|output)$/, "PIN_"],
  [/^(rising|falling|change|low|high)$/, "ON_"],
  [/^(received|sent|empty|both|none)$/, "UART_"],
];

const snakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`).replaceAll(".", "_");

function constantFor(name: string, call: string): string {
  const prefix = call.startsWith("hal.irq.")
    ? "IRQ_"
    : PREFIXES.find(([names]) => names.test(name))?.[1];
  return (prefix ?? "") + name.toUpperCase();
}

export function spelledInC(text: string): string {
  return text.replace(
    /\b(hal(?:\.[a-z]\w*)+)(\([^()]*\)|: [a-z]\w*(?= must))?/g,
    (whole, call: string, rest = "") => {
      const renamed = RENAMED[whole];
      if (renamed !== undefined) return renamed;
      if (rest.startsWith(":")) return snakeCase(whole);
      const given: string = rest.replace(/"([^"]*)"/g, (_: string, name: string) =>
        constantFor(name, call),
      );
      return snakeCase(call) + given.replace(/, isr\)$/, ", isr, 1)");
    },
  );
}
