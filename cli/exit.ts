export * from "./output/exit.js";
