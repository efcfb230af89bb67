// The words that commander itself puts in --help, in the command's language.
import { Help, type HelpConfiguration } from "commander";
import { recognise } from "../../sim/messages/recognise.js";
import { phrase, say } from "./language.js";

const plain = new Help();

const translated = (text: string): string => say(recognise("help", text) ?? text);

/** Commander ends a description with notes such as (choices: "en", "es", default: "en"). */
const withNotes = (text: string): string =>
  text
    .replace("(choices: ", `(${phrase("help.choices")}`)
    .replace("default: ", phrase("help.default"));

export const HELP: HelpConfiguration = {
  styleTitle: translated,
  optionDescription: (option) => withNotes(plain.optionDescription(option)),
  argumentDescription: (argument) => withNotes(plain.argumentDescription(argument)),
};
