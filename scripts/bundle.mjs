// Trunk's last step: shrinks the wasm that it has built, and bundles the page.

import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { ONE_FIRST_CHUNK } from "./chunks.mjs";
import { previewTags, writePreview } from "./preview.mjs";
import { fail, root } from "./shell.mjs";
import { shrink, WASM } from "./shrink.mjs";
import { writeTypeface } from "./typeface.mjs";

const staging = process.env.TRUNK_STAGING_DIR ?? fail("Run this through `npm run build`.");
const NO_TRANSITIONS = "./www/input/noTransitions.ts";

/**
 * Moves wasm-bindgen's output to where `#whole` finds it.
 * @returns {void}
 */
function collectWasm() {
  const folder = join(root, "target", "whole");
  shrink("whole", join(staging, WASM), join(folder, "whole.wasm"), ["-O1"]);
  for (const file of ["turagapada.js", "turagapada.d.ts"]) {
    copyFileSync(join(staging, file), join(folder, file));
  }
  for (const file of ["turagapada.js", "turagapada.d.ts", WASM, `${WASM}.d.ts`]) {
    rmSync(join(staging, file), { force: true });
  }
}

/**
 * Bundles one entry point into the site. Returns the addresses of its script, of the chunks that
 * the script needs at once, and of everything else written.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<{ script: string, chunks: string[], files: string[] }>}
 */
async function bundle(entry, options = {}) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outdir: staging,
    entryNames: "[name]-[hash]",
    loader: { ".wasm": "file", ".woff2": "file" },
    alias: { "d3-transition": NO_TRANSITIONS, "d3-interpolate": NO_TRANSITIONS },
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    ...options,
    metafile: true,
  });
  /** @type {(path: string) => string} */
  const address = (path) => `./${basename(path)}`;
  const [[script, { imports }]] = Object.entries(metafile.outputs).filter(
    ([, { entryPoint }]) => entryPoint === entry,
  );
  return {
    script: address(script),
    chunks: imports
      .filter(({ kind }) => kind === "import-statement")
      .map(({ path }) => address(path)),
    files: Object.keys(metafile.outputs).map(address),
  };
}

/**
 * The check of the browser, as the text of a script that old ones can parse.
 * @returns {Promise<string>}
 */
async function browserCheck() {
  const { outputFiles } = await build({
    entryPoints: [join(root, "www/browser/check.ts")],
    bundle: true,
    minify: true,
    target: "es2015",
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** @returns {Promise<void>} */
async function makePage() {
  const starter = (await bundle("www/engine/starter-worker.ts")).script;
  const whole = (await bundle("www/engine/whole-worker.ts")).script;
  const define = { STARTER_WORKER: JSON.stringify(starter), WHOLE_WORKER: JSON.stringify(whole) };
  const options = { define, splitting: true, plugins: [ONE_FIRST_CHUNK] };
  const { script, chunks, files } = await bundle("www/main.ts", options);
  // The main stylesheet has the lazy parts' styles too.
  for (const name of files.filter((each) => /^\.\/(?!main-).*css$/.test(each)))
    rmSync(join(staging, name));
  /** @type {(pattern: RegExp) => string | undefined} */
  const file = (pattern) => files.find((name) => pattern.test(name));
  copyFileSync(join(root, "www/icon.svg"), join(staging, "icon.svg"));
  const tags = [
    ...previewTags(process.env.SITE_URL),
    `<link rel="icon" href="./icon.svg">`,
    ...[file(/starter-.*wasm$/), file(/typeface-.*woff2$/), starter].map(
      (address) => `<link rel="preload" as="fetch" href="${address}">`,
    ),
    ...chunks.map((address) => `<link rel="modulepreload" href="${address}">`),
    `<link rel="stylesheet" href="${file(/main-.*css$/)}">`,
    `<script type="module" src="${script}"></script>`,
  ];
  const page = join(staging, "index.html");
  const check = `<script>${await browserCheck()}</script>`;
  writeFileSync(
    page,
    readFileSync(page, "utf8")
      .replace(/<link data-trunk[^>]*>/, tags.join("\n"))
      .replace("</body>", (end) => check + end),
  );
}

/** @returns {Promise<void>} */
async function makeServiceWorker() {
  const files = readdirSync(staging)
    .filter((name) => name !== "index.html")
    .sort();
  const release = createHash("sha256")
    .update(readFileSync(join(staging, "index.html")))
    .update(files.join())
    .digest("hex")
    .slice(0, 12);
  const define = { SITE_FILES: JSON.stringify(files), RELEASE: JSON.stringify(release) };
  await bundle("www/offline/service-worker.ts", { define, entryNames: "offline", format: "iife" });
}

collectWasm();
await writeTypeface();
await makePage();
await makeServiceWorker();
// Last, since the offline copy has no use for it.
await writePreview(staging);
