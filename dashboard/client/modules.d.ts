declare module "*.css";

// scripts/client.mjs makes this from firmware/c/.
declare module "derived:c-headers" {
  const headers: import("./code/c/names.js").Headers;
  export default headers;
}

// scripts/type-worker.mjs makes this as it builds the worker.
declare module "derived:declarations" {
  const declarations: import("./code/typescript/host.js").Declarations;
  export default declarations;
}
