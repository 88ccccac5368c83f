// What the build (site/build) provides.

/** The gzipped engine. */
declare module "twinloop:engine" {
  export const url: string;
  export const bytes: number;
}

/** The address of the engine's worker. */
declare module "twinloop:worker" {
  const url: string;
  export default url;
}

/** The address of a copy of native/frame.html. */
declare module "twinloop:frame" {
  const url: string;
  export default url;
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
