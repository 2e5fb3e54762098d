// Trunk's last step: shrinks the wasm that it has built, and makes the package and the page of it.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { fail, root, run } from "./shell.mjs";

const staging = process.env.TRUNK_STAGING_DIR ?? fail("Run this through `npm run build`.");
const pkg = join(root, "pkg");
const WASM = "turagapada_bg.wasm";
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int"];

/**
 * Moves wasm-bindgen's output to pkg/. wasm-opt is slow, so it runs only on a changed module.
 * @returns {void}
 */
function collectWasm() {
  mkdirSync(pkg, { recursive: true });
  const stamp = join(root, "target", "optimised-wasm-hash");
  const hash = createHash("sha256")
    .update(readFileSync(join(staging, WASM)))
    .digest("hex");
  if (!existsSync(join(pkg, WASM)) || !existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    const features = FEATURES.map((feature) => `--enable-${feature}`);
    // Inlining a function at its one caller makes the gzipped file larger.
    const passes = ["-Oz", "--one-caller-inline-max-function-size=0", "--strip-debug"];
    run("wasm-opt", ...passes, ...features, join(staging, WASM), "-o", join(pkg, WASM));
    mkdirSync(join(root, "target"), { recursive: true });
    writeFileSync(stamp, hash);
  }
  copyFileSync(join(staging, "turagapada.js"), join(pkg, "turagapada.js"));
  // The declarations mention Symbol.dispose, which a user's own settings may not know.
  const types = readFileSync(join(staging, "turagapada.d.ts"), "utf8");
  writeFileSync(
    join(pkg, "turagapada.d.ts"),
    `/// <reference lib="esnext.disposable" />\n${types}`,
  );
  for (const file of ["turagapada.js", "turagapada.d.ts", WASM, `${WASM}.d.ts`]) {
    rmSync(join(staging, file), { force: true });
  }
}

/**
 * Bundles one entry point into the site, and returns the names of the files written.
 * @param {string} entry
 * @param {Record<string, string>} define
 * @returns {Promise<string[]>}
 */
async function bundle(entry, define = {}) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outdir: staging,
    entryNames: "[name]-[hash]",
    loader: { ".wasm": "file", ".woff2": "file" },
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    target: "es2022",
    define,
  });
  return Object.keys(metafile.outputs).map((file) => basename(file));
}

/** @returns {Promise<void>} */
async function makePage() {
  const [worker] = await bundle("www/engine/worker.ts");
  const files = await bundle("www/main.tsx", { WORKER_FILE: JSON.stringify(`./${worker}`) });
  /** @type {(ending: string) => string} */
  const file = (ending) => `./${files.find((name) => name.endsWith(ending))}`;
  copyFileSync(join(root, "www/icon.svg"), join(staging, "icon.svg"));
  const tags = [
    `<link rel="icon" href="./icon.svg">`,
    `<link rel="preload" as="fetch" crossorigin href="${file(".wasm")}">`,
    `<link rel="preload" as="fetch" crossorigin href="${file(".woff2")}">`,
    `<link rel="preload" as="fetch" crossorigin href="./${worker}">`,
    `<link rel="stylesheet" href="${file(".css")}">`,
    `<script type="module" src="${file(".js")}"></script>`,
  ];
  const page = join(staging, "index.html");
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(/<link data-trunk[^>]*>/, tags.join("\n")),
  );
}

collectWasm();
run("tsc", "--project", "www/package");
await makePage();
