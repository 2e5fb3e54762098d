// How the page loads. Older browsers are made by taking from Chromium what they lack.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import sirv from "sirv";
import { serveSite } from "../../scripts/serve.mjs";
import { root } from "../../scripts/shell.mjs";
import { assertFetchedOnce } from "./firstLoad.js";
import { open, says } from "./support.js";

const NEEDS = /needs Safari 16\.5.*Chrome.*Firefox/;

const LACKS = {
  WebAssembly: () => delete window.WebAssembly,
  "vector instructions": () => Object.assign(WebAssembly, { validate: () => false }),
  OffscreenCanvas: () => delete window.OffscreenCanvas,
  "drawing off screen": () => Object.assign(OffscreenCanvas.prototype, { getContext: () => null }),
  "nested styles": () => Object.assign(CSS, { supports: (rule) => !rule.includes("&") }),
};

for (const [feature, remove] of Object.entries(LACKS))
  test(`a browser without ${feature} is told what is needed, and nothing else`, async () => {
    const page = await open("", {}, (tab) => tab.addInitScript(remove));
    await page.waitForLoadState("networkidle");
    await says(page, NEEDS);
    assert.equal(await page.locator("canvas, button").count(), 0);
  });

test("so is one that cannot run the page's script at all", async () => {
  const page = await open("", {}, async (tab) => {
    await tab.addInitScript(LACKS.OffscreenCanvas);
    await tab.route("**/*.js", (route) => route.abort());
  });
  await says(page, NEEDS);
});

test("and one that cannot compile the engine", async () => {
  const page = await open("", {}, (tab) =>
    tab.route("**/*.wasm", (route) => route.fulfill({ body: "\0asm" })),
  );
  await says(page, NEEDS);
});

test("the first load fetches each file once", async (context) => {
  const site = await serveSite();
  context.after(site.close);
  await says(await open(site.url), /tour of 8×8/);
  assertFetchedOnce(site);
});

test("the wasm may come by a redirect to another origin", async (context) => {
  const listen = async (answer) => {
    const server = createServer(answer);
    await once(server.listen(0, "127.0.0.1"), "listening");
    context.after(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}`;
  };
  const files = sirv(join(root, "dist"), { dev: true });
  const mirror = await listen((request, response) =>
    files(request, response.setHeader("access-control-allow-origin", "*")),
  );
  const site = await listen((request, response) =>
    request.url.endsWith(".wasm")
      ? response.writeHead(302, { location: mirror + request.url }).end()
      : files(request, response),
  );
  await says(await open(site), /tour of 8×8/);
});
