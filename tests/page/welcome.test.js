// What a newcomer sees in the first ten seconds.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { encodeLink, tour } from "turagapada";
import { previewTags } from "../../scripts/preview.mjs";
import { address, button, canvas, middleOf, open, picture, says } from "./support.js";
import { follow, isInSight, phone, SCREENS } from "./touch.js";

test("the first screen says what a knight's tour is, and a guide says the rest", async () => {
  for (const options of [{}, phone(SCREENS[2])]) {
    const page = await open("", options);
    assert.ok(
      await isInSight(page.getByText("The knight's tour: visit every square exactly once.")),
    );
    await button(page, "?").click();
    const terms = page.getByRole("dialog").getByRole("term");
    await terms.first().waitFor();
    const tabs = await page.getByRole("tab").allTextContents();
    assert.deepEqual(await terms.allTextContents(), [...tabs, "Closed", "Degree", "Diameter"]);
    await page.evaluate(axe.source);
    assert.deepEqual(await page.evaluate(async () => (await axe.run()).violations), []);
  }
});

test("a closed tour is explained only when it was not asked for", async () => {
  const page = await open("#size=6");
  await says(page, /^A closed tour of 6×6.* it ends one move from its start\.$/);
  await page.getByLabel("Closed tour").check();
  await says(page, /^A closed tour of 6×6.*diameter 4\.$/);
  await follow(page, encodeLink({ board: 6, mode: "play", path: tour(6).path }));
  await says(page, /^Complete: a closed tour.* it ends one move from its start\.$/);
});

test("a fixed end is marked, and has a button that frees it", async () => {
  const page = await open("#size=6&start=a1");
  const { path } = await address(page);
  const fixed = await picture(page, "board");
  await button(page, "Free the start (a1)").click();
  await address(page, (state) => assert.deepEqual([state.start, state.path], [undefined, path]));
  await picture(page, "board", fixed);

  for (const mode of ["tour", "play"]) {
    await follow(page, `size=6&mode=${mode}&start=a1&end=a6&names=numbers`);
    await button(page, "Free the end (1)").click();
    await address(page, ({ start, end }) => assert.deepEqual([start, end], [[5, 0], undefined]));
  }
  await follow(page, "size=5&mode=play&start=a1&challenge");
  await says(page, /A challenge/);
  assert.equal(await page.getByRole("button", { name: /Free/ }).count(), 0);
});

test("a hole is further in tone from either kind of square than they are from each other", async () => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await open("#size=8&mode=play&holes=d4", { colorScheme });
    await picture(page, "board");
    const tone = async (square) =>
      canvas(page, "board").evaluate(
        (board, [x, y]) => {
          const { left, top } = board.getBoundingClientRect();
          const { data } = board.getContext("2d").getImageData(x - left - 10, y - top - 10, 20, 20);
          return data.reduce((sum, value, at) => sum + (at % 4 < 3 ? value : 0), 0) / 1200;
        },
        await middleOf(page, 8, 8, square),
      );
    const [hole, light, dark] = [await tone([4, 3]), await tone([0, 0]), await tone([0, 1])];
    assert.ok(dark - hole > 1.5 * (light - dark), `${colorScheme}: ${[hole, dark, light]}`);
  }
});

test("a link opens with a sentence's punctuation after it, and a bad one is told plainly", async () => {
  const page = await open(`#${encodeLink({ board: 5, path: tour(5).path })}).`);
  for (const [link, words] of [
    [undefined, /^An open tour of 5×5/],
    ["size=6&mode=graph.", /^The graph of 6×6/],
    ["size=5&start=a1&holes=a1", /^The start a1 is a hole\.$/],
    ["size=5&mode=journeys&to=1,2&fit=0,0&holes=a5", /a5 is a hole/],
    ["sise=5", /^“sise” in this link is not understood\. Check its spelling\.$/],
  ]) {
    if (link) await follow(page, link);
    await says(page, words);
  }
});

test("a chat program finds a description and a picture", async () => {
  const page = await open();
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.match(await tag("description"), /^The knight's tour/);
  assert.match(await tag("image"), /\/preview\.png$/);
  const size = await page.evaluate(async () => {
    const { width, height } = await createImageBitmap(await (await fetch("preview.png")).blob());
    return [width, height].map(String);
  });
  assert.deepEqual(size, [await tag("image:width"), await tag("image:height")]);
  for (const site of ["https://example.org/tours", "https://example.org/tours/"])
    assert.match(previewTags(site)[0], /"https:\/\/example\.org\/tours\/preview\.png"/);
});
