import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, open, picture, says } from "./support.js";

test("the first load has a small typeface, and an accented letter fetches the rest", async () => {
  const fonts = new Set();
  const page = await open("", {}, (tab) =>
    tab.on("request", (request) => request.url().endsWith(".woff2") && fonts.add(request.url())),
  );
  await picture(page, "board");
  await says(page, /8×8.*diameter/);
  assert.match([...fonts].join(), /^[^,]*\/typeface-[^,]*$/);
  await page.evaluate(() => document.body.append("Gödel, jñāna"));
  await eventually(() => assert.match([...fonts].join(), /source-serif-4-latin-400/));
});
