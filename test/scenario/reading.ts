import { parseScenario } from "../../sim/platform/node/load.js";
import { InputError } from "../../sim/problem.js";

export const DEVICES = `devices:
  up: { type: button, pin: D2 }
  door: { type: pulse, pin: D3 }
  smoke: { type: smoke, pin: D4 }
  temp: { type: temperature, pin: A0 }
  siren: { type: buzzer, pin: D9 }
  pc: { type: serial }
`;

/** `body` starts at line 1. The firmware's line is added after it. */
export function load(body, ...set) {
  return parseScenario(`${body}\nfirmware: main.ts\n`, "s.yaml", { set });
}

export const read = (body, ...set) => load(body, ...set).scenario;

/** The step is on line 2. */
export const withStep = (step) => `timeline:\n  - ${step}\n${DEVICES}`;

/** The message with which `attempt` is refused. */
export function errorOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("It was accepted");
}

export const errorText = (body, ...set) => errorOf(() => load(body, ...set));
