// Installing the package outside the checkout, and using it as a stranger would.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { root, spawnProgram } from "../../scripts/shell.mjs";

// What `npm test` says of this project must not reach another.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD)/.test(name),
  ),
);

/** What a program prints. If it fails, that is in the error. */
export function runIn(cwd, program, ...args) {
  const { status, stdout, stderr, error } = spawnProgram(program, args, { cwd, env });
  assert.equal(status, 0, error ?? `${program} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** A new project with the package in it: from this source, or else packed from the last build. */
export function projectWith(source) {
  const folder = mkdtempSync(join(tmpdir(), "a stranger-"));
  after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const pack = () =>
    runIn(root, "npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder).trim();
  runIn(folder, "npm", "install", "--silent", "--no-audit", source ?? `./${pack()}`);
  return folder;
}

export function examplesIn(document) {
  const examples = [...readFileSync(join(root, document), "utf8").matchAll(/```js\r?\n(.*?)```/gs)];
  assert.ok(examples.length > 0, document);
  return examples.map(([, example]) => example);
}

/** Runs each example in a document. A comment `// → x` claims that its line comes to x. */
export function runExamples(folder, document) {
  for (const example of examplesIn(document)) {
    const claim = /^(.+); \/\/ → (.+)$/gm;
    assert.match(example, claim);
    const script = `import assert from "node:assert/strict";\n${example.replace(claim, "assert.deepEqual($1, $2);")}`;
    runIn(folder, process.execPath, "--input-type=module", "-e", script);
  }
}
