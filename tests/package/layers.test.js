// The shape of the page's code, as docs/architecture.md describes it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { root } from "../../scripts/shell.mjs";

const ROWS = [
  ["model", "browser", "offline", "package"],
  ["draw"],
  ["engine"],
  ["state"],
  ["input", "widgets"],
  ["stage"],
  ["modes", "exchange", "share", "learn"],
  ["shell"],
  ["main.ts"],
];

/** These are started by the browser, and so must begin their work when they are loaded. */
const ENTRY_POINTS = /^main|worker\.ts$|^engine\/serve|^browser\/check/;

const www = join(root, "www");
const FILES = readdirSync(www, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file) && !file.endsWith(".d.ts"));
const MODES = readdirSync(join(www, "modes"));

const textOf = (file) => readFileSync(join(www, file), "utf8");
const folderOf = (file) =>
  file
    .split("/")
    .slice(0, file.startsWith("modes/") ? 2 : 1)
    .join("/");
const rowOf = (file) => ROWS.findIndex((row) => row.includes(file.split("/")[0]));

/** Types and lazy imports count too. */
function importsOf(file) {
  return [...textOf(file).matchAll(/(?:from |import |import\()"(\.[^"]*)"/g)]
    .map(([, path]) => posix.join(posix.dirname(file), path))
    .filter((path) => !path.startsWith(".."));
}

test("each folder imports only from the rows above it, so no mode imports another", () => {
  const imports = FILES.flatMap((file) => importsOf(file).map((path) => [file, path]));
  assert.ok(imports.length > 500);
  assert.deepEqual(
    FILES.filter((file) => rowOf(file) < 0),
    [],
  );
  assert.deepEqual(
    imports.filter(
      ([file, path]) => folderOf(file) !== folderOf(path) && rowOf(path) >= rowOf(file),
    ),
    [],
  );
});

test("only the list of modes imports a mode, and it imports each by its index", () => {
  const imports = FILES.filter((file) => !file.startsWith("modes/")).flatMap((file) =>
    importsOf(file).flatMap((path) => (path.startsWith("modes") ? `${file}: ${path}` : [])),
  );
  assert.deepEqual(imports.sort(), MODES.map((id) => `shell/modes.ts: modes/${id}`).sort());
});

test("nothing tests for a mode's id", () => {
  const id = `"(${MODES.join("|")})"`;
  const subject = String.raw`\b(mode|id|tab|tabOf|stage)\b[\w.()]*`;
  const comparison = new RegExp(
    String.raw`${subject} [!=]== ${id}|${id} [!=]== \S*${subject}|case ${id}|slots(\.|\[")(${MODES.join("|")})`,
  );
  for (const sample of ['state.value.mode === "play"', '"tour" !== now.mode', "slots.verse"])
    assert.match(sample, comparison);
  assert.deepEqual(
    FILES.filter((file) => comparison.test(textOf(file))),
    [],
  );
});

test("no module keeps a variable, or makes a signal or a query when it is imported", async () => {
  const modules = FILES.filter((file) => !ENTRY_POINTS.test(file) && !file.startsWith("package/"));
  assert.deepEqual(
    modules.filter((file) => /^(export )?let /m.test(textOf(file))),
    [],
  );

  // A query is made of signals. The wasm is not loaded, and Node has no page, so using those throws too.
  const refusing = [
    "signal",
    "computed",
    "effect",
    "batch",
    "untracked",
    "useSignal",
    "useComputed",
    "useSignalEffect",
  ]
    .map((name) => `export function ${name}() { throw new Error("${name}() on import"); }`)
    .join("\n");
  const stub = ({ onResolve, onLoad }) => {
    onResolve({ filter: /^@preact\/signals$/ }, ({ path }) => ({ path, namespace: "stub" }));
    onLoad({ filter: /./, namespace: "stub" }, () => ({ contents: refusing }));
  };
  const { outputFiles } = await build({
    stdin: {
      contents: modules.map((file, at) => `export * as _${at} from "./${file}";`).join("\n"),
      resolveDir: www,
    },
    banner: { js: "const Path2D = Object;" },
    plugins: [{ name: "no-signals", setup: stub }],
    loader: { ".wasm": "empty", ".woff2": "empty", ".css": "empty" },
    logLevel: "error",
    bundle: true,
    treeShaking: false,
    format: "iife",
    globalName: "all",
    logOverride: { "empty-import-meta": "silent" },
    write: false,
  });
  const imported = new Function(`${outputFiles[0].text}; return all;`)();
  assert.equal(Object.keys(imported).length, modules.length);
});
