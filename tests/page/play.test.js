import assert from "node:assert/strict";
import { test } from "node:test";
import { address, button, canvas, middleOf, open, picture, says } from "./support.js";

async function play(page, names) {
  await picture(page, "board");
  for (const name of names.split(" ")) {
    await page.mouse.click(
      ...(await middleOf(page, 5, 5, [5 - Number(name[1]), name.charCodeAt(0) - 97])),
    );
  }
}

test("a game has legal moves, undo and redo, and a link", async () => {
  const page = await open("#size=5");
  await page.getByRole("tab", { name: "Play" }).click();
  await says(page, /^Choose a square to start on/);
  await play(page, "a1 b3 b4");
  await says(page, /^b4 is not a knight’s move from b3/);
  await play(page, "a1");
  await says(page, /a1 has already been visited/);
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"])
    await canvas(page, "board").press(key);
  await says(page, /^On a5, with 22 squares to go/);
  await button(page, "Undo").click();
  await says(page, /^On b3/);
  await button(page, "Redo").click();
  await address(page, ({ mode, path }) =>
    assert.deepEqual([mode, [...path]], ["play", [20, 11, 0]]),
  );
  await says(await open(page.url()), /^On a5, with 22 squares to go/);
});

test("a game outlasts a look at Tour mode, and a change to Closed tour", async () => {
  const page = await open("#size=5&mode=play");
  await play(page, "a1 b3 c5");
  await page.getByRole("checkbox", { name: "Closed tour" }).check();
  await page.getByRole("tab", { name: "Tour" }).click();
  await says(page, /^No closed tour/);
  await page.getByRole("tab", { name: "Play" }).click();
  await says(page, /^On c5, with 22 squares to go\. Finish one move from the start/);
});

test("following the hints makes a tour", async () => {
  const page = await open("#size=5&mode=play&start=c3");
  await picture(page, "board");
  for (let left = 23; left >= 0; left--) {
    await button(page, "Hint").click();
    await says(page, /^Try/);
    const [, name] = /^Try (\w\d)/.exec(await page.getByRole("status").textContent());
    await page.mouse.click(
      ...(await middleOf(page, 5, 5, [5 - Number(name[1]), name.charCodeAt(0) - 97])),
    );
    await says(
      page,
      left > 0 ? new RegExp(`with ${left} squares? to go`) : /^Complete: an open tour of 5×5!$/,
    );
  }
});

test("the solver names the move that went wrong, and finishes from before it", async () => {
  const page = await open("#size=5&mode=play&start=a1");
  await play(page, "b3");
  await button(page, "Can this still be finished?").click();
  await says(page, /^Yes/);
  await page.evaluate(() => location.assign("#size=5&mode=play&start=c3"));
  await says(page, /^From c3/);
  // This passes both neighbours of a1 without visiting it.
  await play(page, "a2 b4 c2 d4 b3 d2 c4");
  await button(page, "Can this still be finished?").click();
  await says(page, /^This can no longer be finished\. It went wrong at move \d, /);
  await button(page, "Finish it for me").click();
  await says(page, /^Complete: an open tour of 5×5! It keeps your first \d squares/);
});

test("the graph can be hidden and revealed, and a challenge hides the help", async () => {
  const page = await open("#size=5&mode=play&start=a1&challenge&counts");
  await says(page, /^A challenge, without help\. From a1/);
  for (const name of ["Hint", "Can this still be finished?", "Finish it for me"])
    assert.equal(await button(page, name).count(), 0);
  assert.equal(await page.getByLabel("Onward counts").count(), 0);
  assert.equal(await page.getByRole("tab", { name: "Tour" }).count(), 0);
  await page.getByLabel("Show graph").uncheck();
  await canvas(page, "graph").waitFor({ state: "hidden" });
  await page.getByLabel("Show graph").check();
  await picture(page, "graph");
  await play(page, "c2");
  await address(page, ({ challenge, path }) =>
    assert.deepEqual([challenge, path?.length], [true, 2]),
  );
});
