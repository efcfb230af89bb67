import { type VariantOptions, Variants } from "../../experiments/variant.js";
import { disk } from "./disk.js";
import { toolchain } from "./toolchain/toolchain.js";

/** The variants of a scenario on this computer. */
export function variantsOf(name: string, options: Partial<VariantOptions> = {}): Variants {
  return new Variants(name, { ...options, files: disk, toolchain });
}
