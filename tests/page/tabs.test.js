// What each tab keeps to itself, and what the shared board keeps as it changes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { encodeLink, tour } from "turagapada";
import { address, button, eventually, middleOf, open, picture, says } from "./support.js";

const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();

test("a link gives away nothing from the other tabs, though a reload keeps them", async () => {
  const page = await open("#size=3x4&mode=verse&writing=words&verse=a%20secret");
  await says(page, /2 words/);
  await tab(page, "Tour");
  await address(page, ({ mode, path, verse }) =>
    assert.deepEqual([mode, verse, path?.length], [undefined, undefined, 12]),
  );
  await page.reload();
  await tab(page, "Verse");
  await address(page, ({ verse }) => assert.equal(verse, "a secret"));
});

test("a link's settings for another mode wait for that mode", async () => {
  const page = await open(`#${encodeLink({ board: 6, verse: "one two", writing: "words" })}`);
  await says(page, /tour of 6×6/);
  await tab(page, "Verse");
  await says(page, /2 words/);
});

test("a game that is begun after an address outlasts going back to it", async () => {
  const page = await open("#size=5");
  await address(page);
  await tab(page, "Play");
  await says(page, /^Choose a square/);
  await page.mouse.click(...(await middleOf(page, 5, 5, [2, 2])));
  await says(page, /^From c3/);
  await page.goBack();
  await says(page, /tour of 5×5/);
  await tab(page, "Play");
  await says(page, /^From c3/);
});

test("leaving a tab ends its work", async () => {
  const page = await open("#size=7&start=b1&method=naive&horizon=1000000000000", {}, (each) =>
    each.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      window.running = new Map();
      Worker.prototype.postMessage = function (message) {
        if (message.job === "watch") window.running.set(message.id, this);
        if (message.kind === "cancel" && window.running.get(message.id) === this)
          window.running.delete(message.id);
        post.call(this, message);
      };
    }),
  );
  await says(page, /Running the method/);
  assert.equal(await page.evaluate(() => window.running.size), 1);
  await tab(page, "Play");
  assert.equal(await page.evaluate(() => window.running.size), 0);
});

test("a tour that was brought lies on Graph until it is hidden", async () => {
  const { path } = tour(5);
  const bare = await open("#size=5&mode=graph");
  await says(bare, /further apart/);
  const degrees = await picture(bare, "board");
  const page = await open(`#${encodeLink({ board: 5, mode: "graph", path })}`);
  await says(page, /further apart/);
  await picture(page, "board", degrees);
  await button(page, "Hide the tour").click();
  await eventually(async () => assert.equal(await picture(page, "board"), degrees));
  await address(page, (state) => assert.equal(state.path, undefined));
  await page.reload();
  await button(page, "Show the tour").click();
  await address(page, (state) => assert.deepEqual(state.path, path));
});

test("typing 12 rows loses nothing at 1, and squares keep their names", async () => {
  for (const [names, start, holes] of [
    ["algebraic", [6, 1], [[8, 3]]],
    ["coordinates", [2, 1], [[4, 3]]],
  ]) {
    const page = await open(`#size=8&mode=graph&start=b6&holes=d4&names=${names}`);
    await says(page, /graph of 8×8/);
    await page.getByLabel("Rows").selectText();
    await page.keyboard.type("1");
    await says(page, /graph of 1×8/);
    await page.keyboard.type("2");
    await address(page, ({ board, ...state }) =>
      assert.deepEqual([board.rows, state.start, board.holes], [12, start, holes]),
    );
  }
});

test("a challenge names its piece, and a paste does not end it", async () => {
  const page = await open("#size=10&leaper=zebra&mode=play&start=a1&challenge");
  await says(page, /^A challenge.*once by the zebra/);
  await page.evaluate(() => navigator.clipboard.writeText("a1 b3"));
  await page.keyboard.press("Control+V");
  await says(page, /would end the challenge/);
  await button(page, "More").click();
  await button(page, "Give up the challenge").click();
  await button(page, "Import").waitFor();
});

test("an imported text can be put back on the board", async () => {
  const page = await open();
  await button(page, "Import").click();
  await page.getByRole("textbox", { name: "Tour or board" }).fill("1 4 7 10\n12 9 2 5\n3 6 11 8");
  await says(page, /tour of 3×4/);
  await button(page, "Done").click();
  await button(page, "Larger").click();
  await says(page, /4×5/);
  await button(page, "Import").click();
  await button(page, "Show it again").click();
  await says(page, /tour of 3×4.*Read as/);
});

test("Verse adds its own file to Export", async () => {
  const page = await open(
    "#size=3x4&mode=verse&writing=letters&verse=abcdefghijkl&reading=agibhjcekdfl",
  );
  await says(page, /reads exactly/);
  await button(page, "Export").click();
  await page.getByRole("radio", { name: "More" }).check();
  await page.getByRole("combobox", { name: "File" }).selectOption("verses.txt");
  const download = page.waitForEvent("download");
  await button(page, "Save").click();
  const text = readFileSync(await (await download).path(), "utf8");
  assert.equal(text.replace(/\s/g, ""), "abcdefghijklagibhjcekdfl");
});

test("the browser's own Print has the answer to a game, which a worker has found", async () => {
  const page = await open("#size=5&mode=play&start=a1");
  await eventually(async () => {
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.equal(await page.locator(".worksheet section + section svg").count(), 2);
  });
});
