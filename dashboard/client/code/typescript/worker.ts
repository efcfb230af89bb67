// The entry of dist/client/type-worker.js.
import declarations from "derived:declarations";
import { expose } from "comlink";
import { createTypeService } from "./service.js";

expose(createTypeService(declarations));
