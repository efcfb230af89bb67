declare module "*.css";

// scripts/type-worker.mjs makes this as it builds the worker.
declare module "derived:declarations" {
  const declarations: import("./code/typescript/host.js").Declarations;
  export default declarations;
}
