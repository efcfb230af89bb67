const NAMES_A_PROGRAM = /\b(firmware|exercise)["']?\s*:/i;
const LISTS_SCENARIOS = /^["']?scenarios["']?\s*:/im;

/** Goes by the text alone, so that a scenario with a mistake is still one, and can say what it is. */
export function kindOfYaml(text: string): "scenario" | "rubric" | undefined {
  if (LISTS_SCENARIOS.test(text)) return "rubric";
  return NAMES_A_PROGRAM.test(text) ? "scenario" : undefined;
}
