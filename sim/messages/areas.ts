// Every message, by the first part of its code.

import { checks } from "./areas/checks.js";
import { common } from "./areas/common.js";
import { compiler } from "./areas/compiler.js";
import { devices } from "./areas/devices.js";
import { exercise } from "./areas/exercise.js";
import { expect } from "./areas/expect.js";
import { field } from "./areas/field.js";
import { files } from "./areas/files.js";
import { handout } from "./areas/handout.js";
import { lab } from "./areas/lab.js";
import { model } from "./areas/model.js";
import { nouns } from "./areas/nouns.js";
import { parts } from "./areas/parts.js";
import { presentation } from "./areas/presentation.js";
import { rubric } from "./areas/rubric.js";
import { scenario } from "./areas/scenario.js";
import { site } from "./areas/site.js";
import { steps } from "./areas/steps.js";
import { syntax } from "./areas/syntax.js";
import { system } from "./areas/system.js";
import { unsupported } from "./areas/unsupported.js";
import { work } from "./areas/work.js";
import { yaml } from "./areas/yaml.js";
import { yamlParser } from "./areas/yaml-parser.js";

export const AREAS = {
  checks,
  common,
  compiler,
  devices,
  exercise,
  expect,
  field,
  files,
  handout,
  lab,
  nouns,
  parts,
  presentation,
  rubric,
  scenario,
  steps,
  syntax,
  site,
  model,
  system,
  unsupported,
  work,
  yaml,
  yamlParser,
};
