// The recipe for a mode in docs/architecture.md, followed to the letter.

import assert from "node:assert/strict";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { serveSite } from "../../scripts/serve.mjs";
import { root } from "../../scripts/shell.mjs";
import { runIn } from "../package/install.js";
import { address, button, middleOf, open, picture, says } from "./support.js";

const recipe = readFileSync(join(root, "docs/architecture.md"), "utf8").split(
  "## Adding a mode",
)[1];
const [index, line] = [...recipe.matchAll(/```tsx?\r?\n(.*?)```/gs)].map(([, code]) => code);

const edit = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));

/** A copy of the page's code with the new mode, inside the project so that it finds the packages. */
function copyWithMode(folder) {
  const www = join(folder, "www");
  cpSync(join(root, "www"), www, { recursive: true, filter: (file) => !file.endsWith("package") });
  mkdirSync(join(www, "modes/moves"));
  writeFileSync(join(www, "modes/moves/index.tsx"), index);
  edit(join(www, "shell/modes.ts"), (list) => list.replace(/^\];/m, () => `${line}];`));
  edit(join(www, "engine/start.ts"), (code) => code.replaceAll("../../target/", "../../../"));
  const settings = { extends: "../../tsconfig.json", include: ["www"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(settings));
}

async function bundle(folder) {
  const site = join(folder, "dist");
  cpSync(join(root, "dist"), site, { recursive: true });
  const worker = (name) =>
    JSON.stringify(`./${readdirSync(site).find((file) => file.startsWith(`${name}-worker`))}`);
  await build({
    entryPoints: { page: join(folder, "www/main.ts") },
    outdir: site,
    loader: { ".wasm": "file", ".woff2": "file" },
    define: { STARTER_WORKER: worker("starter"), WHOLE_WORKER: worker("whole") },
    bundle: true,
    splitting: true,
    format: "esm",
  });
  edit(join(site, "index.html"), (page) => page.replace(/main-\w+\.js/, "page.js"));
  return site;
}

test("a mode of one folder and one line has a tab, examples, links, Undo and lasting state", async (context) => {
  const folder = mkdtempSync(join(root, "target", "new-mode-"));
  context.after(() => rmSync(folder, { recursive: true }));
  copyWithMode(folder);
  runIn(folder, process.execPath, join(root, "node_modules/typescript/bin/tsc"));
  const site = await serveSite(await bundle(folder));
  context.after(site.close);

  const page = await open(`${site.url}#mode=moves&start=b2&moves.rings=no`);
  const [rings, tab] = [
    page.getByLabel("Rings"),
    (name) => page.getByRole("tab", { name }).click(),
  ];
  await says(page, /one move away: 4/);
  assert.equal(await rings.isChecked(), false);
  await address(page, ({ modeSettings }) => {
    assert.match(page.url(), /#kt=/);
    assert.deepEqual(modeSettings, { "moves.rings": "no" });
  });
  await picture(page, "board");
  await page.mouse.click(...(await middleOf(page, 8, 8, [4, 4])));
  await says(page, /one move away: 8/);
  await button(page, "Undo").click();
  await says(page, /one move away: 4/);

  await tab("Tour");
  await address(page, ({ mode, modeSettings }) => assert.ok(!mode && !modeSettings));
  await page.reload();
  await tab("Moves");
  await says(page, /one move away: 4/);
  assert.equal(await rings.isChecked(), false);

  await button(page, "Examples").click();
  await button(page, "From a corner").click();
  await says(page, /one move away: 2/);
  await page.goBack();
  await says(page, /one move away: 4/);
  await button(page, "?").click();
  await page.getByText("Rings a square's moves.").waitFor();
});
