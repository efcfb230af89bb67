// The scenario reader, for this computer's files.
import * as labs from "../../lab/labs.js";
import * as reader from "../../scenario/load.js";
import { disk } from "./disk.js";

export const loadScenario = reader.loadScenario.bind(null, disk);
export const parseScenario = reader.parseScenario.bind(null, disk);
export const scenarioFromObject = reader.scenarioFromObject.bind(null, disk);
export const listLabs = labs.listLabs.bind(null, disk);
