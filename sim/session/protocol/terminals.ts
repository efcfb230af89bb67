// How the page reads the wiring of a device in `bench`: as the engine does.
export { modelRole, pinsAt } from "../../../devices/terminals.js";
