// esbuild makes a chunk for each set of lazy parts that share some code, which would cut the first
// load into dozens of small files that compress badly. Here every lazy part is made to depend on
// all of the first load, so that stays in one piece.

import { dirname, join, relative } from "node:path";
import { root } from "./shell.mjs";

const FIRST_LOAD = join(root, "www/shell/start.tsx");
const NAMESPACE = "lazy";

/** @type {import("esbuild").Plugin} */
export const ONE_FIRST_CHUNK = {
  name: "one-first-chunk",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, importer }) =>
      kind === "dynamic-import"
        ? { path: relative(root, join(dirname(importer), path)), namespace: NAMESPACE }
        : undefined,
    );
    onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => ({
      contents: `export { start as _firstLoad } from ${JSON.stringify(FIRST_LOAD)};
        export * from ${JSON.stringify(join(root, path))};`,
      resolveDir: root,
    }));
  },
};
