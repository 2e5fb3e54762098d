// The build on other people's systems.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, win32 } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { contains } from "../../scripts/paths.mjs";
import { isWindows, root } from "../../scripts/shell.mjs";
import { runIn } from "./install.js";

test("a folder on another drive or share is outside the checkout", () => {
  for (const [rules, folder, inside, outside] of [
    [win32, "C:\\a b", ["c:\\A B", "C:\\a b\\..c"], ["D:\\a b", "C:\\", "\\\\host\\share\\a b"]],
    [posix, "/a b/", ["/a b", "/a b/..c"], ["/", "/a bc"]],
  ]) {
    for (const path of inside) assert.equal(contains(folder, path, rules), true, path);
    for (const path of outside) assert.equal(contains(folder, path, rules), false, path);
  }
});

test("a Windows batch file gets its arguments whole, spaces and all", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "Program Files (x86) "));
  context.after(() => rmSync(folder, { recursive: true }));
  const print = `"${process.execPath}" -p "JSON.stringify(process.argv.slice(1))" --`;
  const batch = isWindows ? `@${print} %*` : `#!/bin/sh\n${print} "$@"`;
  writeFileSync(join(folder, "print.cmd"), batch, { mode: 0o755 });
  const args = ["-O1", "C:\\Users\\Ann Lee\\a.wasm", "D:\\R&D (new)\\", "", "--global=false"];
  // Elsewhere sh stands in for cmd.exe, whose quotes it shares.
  const script = `
    const { platform } = process;
    const pretend = (value) => Object.defineProperty(process, "platform", { value });
    pretend("win32");
    const { addToPath, outputOf } = await import("./scripts/shell.mjs");
    pretend(platform);
    addToPath(${JSON.stringify(`"${folder}"`)});
    console.log(outputOf("print", ...${JSON.stringify(args)}));`;
  const printed = runIn(root, process.execPath, "--input-type=module", "-e", script);
  assert.deepEqual(JSON.parse(printed), args);
});

test("the lessons are the same with either line ending", async () => {
  const lessonsWith = async (ending) => {
    const load = ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\r?\n/g, ending),
      loader: "text",
    });
    const { outputFiles } = await build({
      entryPoints: [join(root, "www/learn/lessons.ts")],
      plugins: [{ name: "endings", setup: ({ onLoad }) => onLoad({ filter: /\.txt$/ }, load) }],
      bundle: true,
      format: "esm",
      write: false,
    });
    const code = encodeURIComponent(outputFiles[0].text);
    return (await import(`data:text/javascript,${code}`)).LESSONS;
  };
  const lessons = await lessonsWith("\n");
  assert.ok(lessons.length >= 8);
  assert.deepEqual(await lessonsWith("\r\n"), lessons);
});
