// The ways to give `init` its wasm. Each needs a process in which nothing is loaded yet.

import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { root } from "../../scripts/shell.mjs";
import { examplesIn, projectWith, runIn } from "./install.js";

const folder = projectWith();
const OPENING = `import assert from "node:assert/strict";
  import { readFileSync } from "node:fs";
  import { init, tour } from "turagapada";`;
const CLOSING = "console.log(tour(8).path.length);";

/** Runs some code in a bundle that is far from the package's wasm, and then finds a tour. */
async function assertLoadsInBundle(code) {
  const outfile = join(folder, "bundled", "main.js");
  await build({
    stdin: { contents: `${OPENING}\n${code}\n${CLOSING}`, resolveDir: folder },
    loader: { ".wasm": "binary" },
    bundle: true,
    platform: "node",
    target: "node20",
    format: "esm",
    outfile,
  });
  assert.equal(runIn(folder, process.execPath, outfile).trim(), "64", code);
}

test("a bundle can give init the exported file, as bytes, a path or a URL", async () => {
  copyFileSync(join(root, "pkg/turagapada_bg.wasm"), join(folder, "an engine.wasm"));
  await assertLoadsInBundle('import wasm from "turagapada/turagapada_bg.wasm"; await init(wasm);');
  for (const source of [
    '"an engine.wasm"',
    'new URL("../an engine.wasm", import.meta.url)',
    'import.meta.resolve("turagapada/turagapada_bg.wasm")',
    'Uint8Array.from(readFileSync("an engine.wasm")).buffer',
    'Promise.resolve(new Response(readFileSync("an engine.wasm")))',
    'new WebAssembly.Module(readFileSync("an engine.wasm"))',
  ])
    await assertLoadsInBundle(`await init(${source});`);
});

test("a failure says what to pass, and spoils no later call", () =>
  assertLoadsInBundle(`
    const error = { name: "TuragapadaError", code: "invalid", message: /Pass init\\(\\) the URL/ };
    const wrong = [undefined, 8, "no.wasm", new Uint8Array(9), new Response("", { status: 404 })];
    const failures = wrong.map((source) => assert.rejects(init(source), error));
    await init("node_modules/turagapada/pkg/turagapada_bg.wasm");
    await Promise.all([...failures, init()]);`));

test("init still serves as a callback", () => {
  const script = `${OPENING} await Promise.all([new Event("load"), 1].map(init)); ${CLOSING}`;
  assert.equal(runIn(folder, process.execPath, "--input-type=module", "-e", script).trim(), "64");
});

test("the examples and every kind of source pass strict TypeScript, with and without the DOM", () => {
  const examples = ["README.md", "docs/package.md", "docs/formats.md", "docs/links.md"].flatMap(
    examplesIn,
  );
  const anywhere = `import { init } from "turagapada";
    await Promise.all([init("a.wasm"), init(new Uint8Array()), Promise.resolve(1).then(init)]);`;
  const inBrowser = `import { init } from "turagapada";
    addEventListener("load", init);
    await Promise.all([init(new URL("a.wasm", location.href)), init(fetch("a.wasm"))]);`;
  for (const [lib, programs] of [
    ["es2022", [...examples, anywhere]],
    ["es2022,dom", [...examples, inBrowser]],
  ]) {
    const files = programs.map((program, index) => {
      writeFileSync(join(folder, `use${index}.ts`), program);
      return `use${index}.ts`;
    });
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--lib", lib];
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    assert.equal(runIn(folder, process.execPath, tsc, ...flags, ...files), "");
  }
});
