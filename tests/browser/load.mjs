import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "./launch.mjs";

/** Imports a module of site/src that needs no browser. */
export function load(path) {
  const { outputFiles } = buildSync({
    entryPoints: [join(root, "site/src", path)],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
