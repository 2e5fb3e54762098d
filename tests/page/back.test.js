// Back changes the tab, and loses none of the work that was done since.

import assert from "node:assert/strict";
import { test } from "node:test";
import { address, button, click, eventually, open, says } from "./support.js";

async function tab(page, name) {
  await page.getByRole("tab", { name, exact: true }).click();
  await address(page, ({ mode = "tour" }) => assert.equal(mode, name.toLowerCase()));
}

test("a challenge, and the moves made since an earlier visit to Play, outlast Back", async () => {
  const page = await open("#size=5&mode=play");
  await click(page, 5, [4, 0]);
  await tab(page, "Tour");
  await tab(page, "Play");
  await click(page, 5, [2, 1]);
  await button(page, "More").click();
  await button(page, "Make this a challenge, without help").click();
  await address(page, ({ challenge }) => assert.ok(challenge));
  await page.goBack();
  await says(page, /tour of 5×5/);
  await page.goBack();
  await says(page, /On b3/);
  assert.equal(await button(page, "Hint").count(), 0);
});

test("Undo brings back a game whose board Back took away", async () => {
  const page = await open("#size=6");
  await address(page);
  await tab(page, "Play");
  await button(page, "Smaller").click();
  await click(page, 5, [4, 0], [2, 1], [0, 2]);
  await address(page, ({ path }) => assert.equal(path?.length, 3));
  await page.goBack();
  await says(page, /tour of 6×6/);
  await button(page, "Undo").click();
  await says(page, /^On c5/);
});

test("Back leaves an example, though its board is the same", async () => {
  const page = await open();
  const { path } = await address(page);
  await button(page, "Examples").click();
  await page.getByRole("button", { name: /Euler’s two halves/ }).click();
  await address(page, (state) => assert.notDeepEqual(state.path, path));
  await page.goBack();
  await address(page, (state) => assert.deepEqual(state.path, path));
  await eventually(async () =>
    assert.equal(await page.getByRole("heading", { name: /Euler/ }).count(), 0),
  );
});
