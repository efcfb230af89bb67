// Every message, by the first part of its code.

import { arduino } from "./areas/arduino.js";
import { c } from "./areas/c.js";
import { cRemedies } from "./areas/c-remedies.js";
import { checks } from "./areas/checks.js";
import { clang } from "./areas/clang.js";
import { clangParts } from "./areas/clang-parts.js";
import { commander } from "./areas/commander.js";
import { commands } from "./areas/commands.js";
import { common } from "./areas/common.js";
import { compiler } from "./areas/compiler.js";
import { destination } from "./areas/destination.js";
import { devices } from "./areas/devices.js";
import { exercise } from "./areas/exercise.js";
import { expect } from "./areas/expect.js";
import { experiments } from "./areas/experiments.js";
import { faultParts } from "./areas/fault-parts.js";
import { faults } from "./areas/faults.js";
import { field } from "./areas/field.js";
import { files } from "./areas/files.js";
import { gradebook } from "./areas/gradebook.js";
import { grading } from "./areas/grading.js";
import { handout } from "./areas/handout.js";
import { help } from "./areas/help.js";
import { lab } from "./areas/lab.js";
import { limits } from "./areas/limits.js";
import { model } from "./areas/model.js";
import { nouns } from "./areas/nouns.js";
import { parts } from "./areas/parts.js";
import { presentation } from "./areas/presentation.js";
import { requests } from "./areas/requests.js";
import { resets } from "./areas/resets.js";
import { rubric } from "./areas/rubric.js";
import { runtimeErrors } from "./areas/runtime-errors.js";
import { scenario } from "./areas/scenario.js";
import { server } from "./areas/server.js";
import { sheets } from "./areas/sheets.js";
import { site } from "./areas/site.js";
import { steps } from "./areas/steps.js";
import { summary } from "./areas/summary.js";
import { syntax } from "./areas/syntax.js";
import { syntaxRemedies } from "./areas/syntax-remedies.js";
import { system } from "./areas/system.js";
import { unsupported } from "./areas/unsupported.js";
import { verify } from "./areas/verify.js";
import { work } from "./areas/work.js";
import { yaml } from "./areas/yaml.js";
import { yamlParser } from "./areas/yaml-parser.js";

export const AREAS = {
  arduino,
  c,
  checks,
  commander,
  commands,
  clang,
  clangParts,
  cRemedies,
  common,
  compiler,
  destination,
  devices,
  exercise,
  expect,
  experiments,
  faultParts,
  faults,
  field,
  files,
  gradebook,
  grading,
  handout,
  help,
  lab,
  limits,
  model,
  nouns,
  parts,
  presentation,
  requests,
  resets,
  rubric,
  runtimeErrors,
  scenario,
  server,
  sheets,
  site,
  steps,
  summary,
  syntax,
  syntaxRemedies,
  system,
  unsupported,
  verify,
  work,
  yaml,
  yamlParser,
};
