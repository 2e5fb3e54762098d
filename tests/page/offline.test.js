// The service worker at a domain's root, among other pages, on a server that can fail.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import sirv from "sirv";
import { root } from "../../scripts/shell.mjs";
import { eventually, open, says } from "./support.js";

/** The site, once its worker has taken over. The host's fields can be changed at any time. */
async function visit(context) {
  const files = sirv(join(root, "dist"), { dev: true });
  const worker = readFileSync(join(root, "dist/offline.js"), "utf8");
  const host = { release: "first", broken: undefined };
  const server = createServer((request, response) => {
    const send = (type, text) => response.writeHead(200, { "content-type": type }).end(text);
    if (host.broken?.test(request.url)) response.writeHead(503).end("Down");
    else if (request.url === "/offline.js")
      send("text/javascript", worker.replace(/"[0-9a-f]{12}"/, `"${host.release}"`));
    else files(request, response, () => send("text/html", "A sibling"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const page = await open(url, { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { host, page, url };
}

/** Has the browser install the host's release, and gives the state in which that worker ends. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state))
      await new Promise((changed) => installing.addEventListener("statechange", changed));
    return installing.state;
  });

const assertKept = (page, ...releases) =>
  eventually(async () => {
    const names = await page.evaluate(() => caches.keys());
    assert.deepEqual(
      names.map((name) => name.split(" ").at(-1)),
      releases,
    );
  });

test("a failed install leaves nothing, and never displaces the release that worked", async (context) => {
  const { host, page, url } = await visit(context);
  Object.assign(host, { release: "failed", broken: /\.wasm$/ });
  assert.equal(await update(page), "redundant");
  await assertKept(page, "first");

  // What remains if the browser is closed during an install.
  await page.evaluate((name) => caches.open(name), `turagapada ${url} cut`);
  Object.assign(host, { release: "second", broken: undefined });
  assert.equal(await update(page), "activated");
  await assertKept(page, "first", "second");

  for (host.release of ["first", "third"]) assert.equal(await update(page), "activated");
  await assertKept(page, "first", "third");
});

test("it answers for its own page, and for no other on the domain", async (context) => {
  const { host, page, url } = await visit(context);
  for (const sibling of ["notes.html", "blog/", "blog/index.html"]) {
    const response = await page.goto(url + sibling);
    assert.deepEqual([await response.text(), response.fromServiceWorker()], ["A sibling", false]);
  }
  host.broken = /./;
  assert.equal((await page.goto(`${url}blog/`)).status(), 503);
  for (const own of ["?from=chat#size=6", "index.html#size=6"]) {
    await page.goto(url + own);
    await says(page, /tour of 6×6/);
  }
});
