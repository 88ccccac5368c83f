// What the build (site/build) provides.

/** The gzipped engine. `path` is relative to the importing module. */
declare module "twinloop:engine" {
  export const path: string;
  export const bytes: number;
}

/** The path of the engine's worker, relative to the importing module. */
declare module "twinloop:worker" {
  const path: string;
  export default path;
}

/** The native lane's runtime, as the text of a classic script. */
declare module "twinloop:runtime" {
  const text: string;
  export default text;
}

/** Go's glue for WebAssembly, which defines the global `Go`. */
declare module "twinloop:wasm_exec" {}

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}
