// Words what went wrong in the model of a custom device. The problem names that device, so that
// nobody takes it for the firmware's.
import { VALUE_LIMITS } from "../../devices/device.js";
import { MAX_CALL_DEPTH } from "../../hal/mcu/meter.js";
import type { Job } from "../engine/board/board.js";
import {
  type ModelFailure,
  type ModelMistake,
  placeInModel,
  type Wanted,
} from "../engine/models/failure.js";
import { MODEL_LIMITS } from "../engine/models/limits.js";
import { nearMiss } from "../engine/typos.js";
import { grouped, type Message, message } from "../messages/message.js";
import type { CodedProblem } from "../problem.js";
import { type Limit, type SandboxLimits, STUCK_SECONDS } from "./limits.js";

type Words = [reason: Message, remedy?: Message];

const WANTED: Record<Wanted, Message> = {
  level: message("model.wantsLevel"),
  number: message("model.wantsNumber"),
  flag: message("model.wantsFlag"),
  function: message("model.aFunction"),
  delay: message("model.wantsDelay"),
  period: message("model.wantsPeriod", { least: MODEL_LIMITS.shortestPeriodMs }),
  name: message("model.wantsName", { most: VALUE_LIMITS.nameLength }),
  text: message("model.wantsText", { most: VALUE_LIMITS.textLength }),
  steps: message("model.wantsSteps"),
  range: message("model.wantsRange"),
};

const LONGEST_QUOTE = 60;

export function modelProblem(job: Job, failure: ModelFailure): CodedProblem {
  const place = placeInModel(job, failure.point);
  return { ...place, ...mistakeOf(place.model, failure) };
}

/** The cause and the remedy, for the device of that name. */
export function mistakeOf(name: string, mistake: ModelMistake): CodedProblem {
  const [reason, remedy] = wordsFor(mistake);
  const isStep = ["lacksStep", "lacksOver", "outOfRange"].includes(mistake.code);
  return {
    cause: message(isStep ? "model.refusesStep" : "model.failed", { name, reason }),
    remedy,
  };
}

/** For a model that could be stopped only by ending its engine. */
export function killedModel(
  job: Job,
  { limit, point }: { limit: Limit; point: number },
  { memoryMb, seconds }: SandboxLimits,
): CodedProblem {
  const huge: Words = [message("model.huge"), message("model.hugeRemedy")];
  const words: Partial<Record<Limit, Words>> = {
    memory: [message("model.memory", { most: memoryMb }), message("model.memoryRemedy")],
    stuck: [message("model.stuck", { seconds: STUCK_SECONDS }), message("model.hugeRemedy")],
    time: [message("model.time", { seconds }), message("model.timeRemedy")],
  };
  const [reason, remedy] = words[limit] ?? huge;
  const place = placeInModel(job, point);
  return { ...place, cause: message("model.failed", { name: place.model, reason }), remedy };
}

function wordsFor(mistake: ModelMistake): Words {
  const most = (limit: keyof typeof MODEL_LIMITS) => ({ most: grouped(MODEL_LIMITS[limit]) });
  const ms = MODEL_LIMITS.windowMs;
  switch (mistake.code) {
    case "threw":
      return [message("model.threw", { error: mistake.error })];
    case "noSuchCall":
      return [message("model.noSuchCall"), message("model.noSuchCallRemedy")];
    case "notFunction":
      return [message("model.notFunction"), message("model.exportRemedy")];
    case "unknownPin":
      return [message("model.unknownPin", { pin: given(mistake.pin) }), pinRemedy(mistake)];
    case "notDigital":
    case "notAnalog": {
      const { code, pin, wired } = mistake;
      return [message(`model.${code}`, { pin, wired }), message(`model.${code}Remedy`)];
    }
    case "fights": {
      const { other, wired } = mistake;
      return [message("model.fights", { other, wired }), message("model.fightsRemedy")];
    }
    case "argument": {
      const { call, wanted } = mistake;
      const isComputed = ["number", "delay", "period"].includes(wanted);
      return [
        message("model.argument", { call, wanted: WANTED[wanted], given: given(mistake.given) }),
        isComputed && !Number.isFinite(Number(mistake.given))
          ? message("model.notANumberRemedy")
          : undefined,
      ];
    }
    case "unknownStep":
      return [
        message("model.unknownStep", { step: given(mistake.step) }),
        message("model.unknownStepRemedy"),
      ];
    case "lacksStep": {
      const { step } = mistake;
      return [message("model.lacksStep", { step }), message("model.lacksStepRemedy", { step })];
    }
    case "lateSteps":
    case "lacksOver":
      return [message(`model.${mistake.code}`), message(`model.${mistake.code}Remedy`)];
    case "outOfRange": {
      const { min, max, to } = mistake;
      return [message("model.outOfRange", { min, max, to })];
    }
    case "spins":
      return [message("model.spins", most("statements")), message("model.spinsRemedy")];
    case "recurses":
      return [message("model.recurses", { most: MAX_CALL_DEPTH }), message("model.recursesRemedy")];
    case "busy":
      return [message("model.busy", { ...most("statements"), ms }), message("model.slowerRemedy")];
    case "calls":
      return [message("model.calls", { ...most("calls"), ms }), message("model.slowerRemedy")];
    case "effects":
    case "timers":
    case "edges": {
      const { code } = mistake;
      return [message(`model.${code}`, most(code)), message(`model.${code}Remedy`)];
    }
    case "values":
      return [message("model.values", { most: VALUE_LIMITS.names }), message("model.valuesRemedy")];
  }
}

/** What `quoted` made of an argument. */
function given(quoted: string): Message | string {
  if (quoted === "a function") return message("model.aFunction");
  if (quoted === "an object") return message("model.anObject");
  return quoted.length > LONGEST_QUOTE ? `${quoted.slice(0, LONGEST_QUOTE)}…` : quoted;
}

function pinRemedy({ pin, known }: { pin: string; known: string[] }): Message {
  const meant = nearMiss(pin.slice(1, -1), known);
  if (meant) return message("common.didYouMean", { meant });
  if (known.length === 0) return message("model.noPinsRemedy");
  return message("model.pinsRemedy", { known: known.join(", ") });
}
