// The keys that say how a page shows a scenario. None of them changes a run.

import { message } from "../messages/message.js";
import { spelt, suggest } from "../spelling.js";
import {
  about,
  type Field,
  isMapping,
  list,
  name,
  optional,
  section,
  text,
  withDefault,
} from "./field.js";
import { LIMITS } from "./limits.js";
import { quote, readEach, refuse, within } from "./mistake.js";
import { number } from "./quantity.js";

/** Text in English, and perhaps in Spanish. */
export interface Words {
  en: string;
  es?: string;
}

export const TOPICS = ["start", "course", "exercise", "handout", "parts", "bug"] as const;
export type Topic = (typeof TOPICS)[number];

type Option = string | number | boolean;

/** How a page lets the student change a param. */
export type Control = { label: Words } & (
  | { min: number; max: number; step: number; unit?: string }
  | { options: Option[] }
);

const languages = section(message("field.twoLanguages"), {
  en: about(message("field.inEnglish"), text),
  es: optional(about("In Spanish.", text)),
});

export const words: Field<Words> = {
  schema: { anyOf: [text.schema, languages.schema] },
  read(value) {
    if (!isMapping(value)) return { en: text.read(value) };
    const { en, es } = languages.read(value);
    return es === undefined ? { en } : { en, es };
  },
};

export const option: Field<Option> = {
  schema: { type: ["string", "number", "boolean"] },
  read: (value) =>
    typeof value === "number" || typeof value === "boolean" ? value : name.read(value),
};

const label = about(message("presentation.controlLabel"), words);
const choice = section(message("presentation.aChoice"), {
  label,
  options: about(
    message("presentation.options"),
    list(option, LIMITS.entries, message("nouns.options")),
  ),
});
const slider = section(message("presentation.aSlider"), {
  label,
  unit: optional(about("Shown after the value.", text)),
  min: about(message("presentation.sliderMin"), number()),
  max: about(message("presentation.sliderMax"), number()),
  step: withDefault(about("The slider's smallest move.", number()), 1),
});

export const control: Field<Control> = {
  schema: { anyOf: [slider.schema, choice.schema] },
  read(value) {
    if (isMapping(value) && Object.keys(value).some((key) => /^op[tc]/i.test(key))) {
      const read = choice.read(value);
      return read.options.length > 0 ? read : refuse(message("presentation.noOptions"));
    }
    const { unit, ...range } = slider.read(value);
    if (range.min >= range.max) refuse(message("presentation.minOverMax"));
    if (range.step <= 0) refuse(message("presentation.stepNotPositive"), undefined, ["step"]);
    return unit === undefined ? range : { ...range, unit };
  },
};

/**
 * Checks that each control has its param, and returns the params with each option spelt as its
 * control spells it. A slider's range binds only the slider, so that a sweep can go beyond it.
 */
export function controlledParams(
  params: Record<string, unknown>,
  controls: Record<string, Control>,
): Record<string, unknown> {
  const names = Object.keys(params);
  within("controls", () =>
    readEach(Object.entries(controls), (_, param) => {
      if (Object.hasOwn(params, param)) return;
      const remedy =
        names.length > 0 ? suggest(param, names, message("scenario.theParams")) : undefined;
      refuse(
        message("scenario.unknownParam", { param: quote(param) }),
        remedy ?? message("scenario.unknownParamRemedy"),
      );
    }),
  );
  const checked = within("params", () =>
    readEach(Object.entries(params), (value, param) => {
      const control = Object.hasOwn(controls, param) ? controls[param] : undefined;
      if (!control || typeof value !== "string") return value;
      if (!("options" in control)) return number(undefined, control.unit).read(value);
      const options = control.options.map(String);
      const meant = spelt(value, options) ?? refuseOption(value, param, options);
      return control.options[options.indexOf(meant)];
    }),
  );
  return Object.fromEntries(checked);
}

/**
 * Checks values that the user chose for a run, by a flag, an option or a request. Each must be
 * one of its control's options exactly. Among numbers any number will do, as with a slider.
 */
export function checkChoices(
  chosen: Record<string, unknown>,
  controls: Record<string, Control>,
): void {
  within("params", () =>
    readEach(Object.entries(chosen), (value, param) => {
      const control = Object.hasOwn(controls, param) ? controls[param] : undefined;
      if (!control || !("options" in control)) return;
      const options = control.options.map(String);
      const isListed = typeof value !== "object" && options.includes(String(value));
      const areNumbers = [value, ...control.options].every((each) => typeof each === "number");
      if (!isListed && !areNumbers) refuseOption(value, param, options);
    }),
  );
}

function refuseOption(value: unknown, param: string, options: string[]): never {
  return refuse(
    message("presentation.notAnOption", { value: quote(value), param }),
    suggest(typeof value === "string" ? value : "", options, message("presentation.they")),
  );
}
