// The functions of <irqlab/hal.h> that read the scenario's `params`. They take no time.
import { refuse } from "../../../hal/mcu/arguments.js";
import type { Cpu } from "../../../hal/mcu/cpu.js";
import { encodeUtf8 } from "../../../hal/mcu/utf8.js";
import type { Imports } from "./hal-imports.js";
import type { Ram } from "./ram.js";

function member(owner: unknown, key: string): unknown {
  const isThere = typeof owner === "object" && owner !== null && Object.hasOwn(owner, key);
  return isThere ? (owner as Record<string, unknown>)[key] : undefined;
}

export function paramImports(cpu: Cpu, ram: Ram, params: unknown): Imports {
  const find = (address: number): unknown => {
    const name = ram.text(address);
    return member(params, name) ?? name.split(".").reduce(member, params) ?? undefined;
  };
  const asText = (value: unknown): string =>
    typeof value === "string" ? value : JSON.stringify(value);

  return {
    hal_param_number(name) {
      const value = find(name);
      if (value === undefined) {
        cpu.fault(`hal_param_number: the scenario's params have no "${ram.text(name)}"`);
      }
      if (typeof value === "number") return value;
      return refuse(cpu, `hal_param_number: params.${ram.text(name)}`, "a number", value);
    },
    hal_param_flag: (name) => (find(name) ? 1 : 0),
    hal_param_is(name, wanted) {
      const value = find(name);
      return value !== undefined && asText(value) === ram.text(wanted) ? 1 : 0;
    },
    hal_param_text(name, text, size) {
      const value = find(name);
      if (size !== 0) {
        const bytes = encodeUtf8(asText(value ?? "")).slice(0, (size >>> 0) - 1);
        ram.bytes(text, bytes.length + 1, "write").set([...bytes, 0]);
        cpu.meter.unchanged = false;
      }
      return value === undefined ? 0 : 1;
    },
  };
}
