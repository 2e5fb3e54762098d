// esbuild makes a chunk for each set of entry points that share some code. That cuts the first load
// into dozens of small files, which gzip badly. If every lazy entry point seems to import all of the
// shared code, there is one such set, and so one chunk.

import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { root } from "./shell.mjs";

/**
 * @param {string} entry
 * @param {import("esbuild").Metafile} trial Of the same build without this plugin.
 * @returns {import("esbuild").Plugin}
 */
export function oneSharedChunk(entry, { outputs }) {
  const entries = Object.values(outputs).filter(({ entryPoint }) => entryPoint);
  const shared = entries
    .filter(({ entryPoint }) => entryPoint === entry)
    .flatMap(({ imports }) => imports.filter(({ kind }) => kind === "import-statement"))
    .flatMap(({ path }) => Object.keys(outputs[path].inputs))
    .filter((file) => !file.endsWith(".css"));
  const imports = shared.map((file) => `import ${JSON.stringify(join(root, file))};`).join("");
  const lazy = entries
    .flatMap(({ entryPoint = "" }) => (entryPoint === entry ? [] : [join(root, entryPoint)]))
    .filter((file) => /\.tsx?$/.test(file));
  return {
    name: "one-shared-chunk",
    setup(build) {
      // The added imports bring nothing that is used, and esbuild would warn of each.
      build.initialOptions.logOverride = { "ignored-bare-import": "silent" };
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        if (!lazy.includes(path)) return undefined;
        const loader = extname(path) === ".tsx" ? "tsx" : "ts";
        return { contents: `${readFileSync(path, "utf8")}\n${imports}`, loader };
      });
    },
  };
}
