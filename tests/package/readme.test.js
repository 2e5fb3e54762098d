import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the README's example runs, and gives what its comments say", () => {
  const [, example] = /```js\n(.*?)```/s.exec(
    readFileSync(new URL("../../README.md", import.meta.url), "utf8"),
  );
  const claim = /^(.+); \/\/ → (.+)$/gm;
  assert.ok(example.match(claim).length >= 4);
  const script = `import assert from "node:assert/strict";\n${example.replace(claim, "assert.deepEqual($1, $2);")}`;
  execFileSync(process.execPath, ["--input-type=module", "-e", script]);
});
