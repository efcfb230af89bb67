// Every message, by the first part of its code.
import { common } from "./areas/common.js";
import { system } from "./areas/system.js";

export const AREAS = {
  common,
  system,
};
