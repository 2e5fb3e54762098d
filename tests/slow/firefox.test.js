// Playwright drives only its own build of Firefox, so this uses Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { ensureFirefox } from "../../scripts/browser.mjs";
import { serveSite } from "../../scripts/serve.mjs";
import { assertFetchedOnce } from "../page/firstLoad.js";

const SCREENS = [
  ["size=6&count", "9,862"],
  ["size=1000", "diameter 667"],
  ["size=5&mode=play&start=a1", "From a1"],
  ["mode=graph&dimensions=3", "further apart"],
  ["mode=journeys&targets=h8", "108"],
  ["lesson=rudrata&script=devanagari", "both ways"],
];

test("every mode runs and paints in Firefox, and Import and Export work", async (context) => {
  const executablePath = ensureFirefox();
  assert.ok(executablePath, "Firefox is not on the path.");
  const [site, browser] = [await serveSite(), await launch({ browser: "firefox", executablePath })];
  context.after(() => browser.close().then(site.close));
  const [page, errors] = [await browser.newPage(), []];
  await page.setViewport({ width: 1440, height: 900 });
  page.on("pageerror", (error) => errors.push(error.message));
  const says = (words) =>
    page.waitForFunction(
      (words) => document.querySelector("[role=status]")?.textContent.includes(words),
      {},
      words,
    );
  await page.goto(site.url);
  await says("tour of 8×8");
  assertFetchedOnce(site);
  for (const [link, words] of SCREENS) {
    await page.goto(`${site.url}#${link}`);
    await says(words);
    await page.waitForFunction(() => {
      const canvas = document.querySelector("canvas");
      return (
        new Set(
          new Uint32Array(
            canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
          ),
        ).size > 20
      );
    });
  }
  await page.locator("button::-p-text(Import)").click();
  await page.locator("dialog textarea").fill("1 4 7 10\n12 9 2 5\n3 6 11 8");
  await says("An open tour of 3×4");
  await page.locator("button::-p-text(Export)").click();
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = async function () {
      window.saved = await (await fetch(this.href)).text();
    };
  });
  await page.locator("button::-p-text(Save SVG)").click();
  await page.waitForFunction(() => window.saved?.includes(">12</text>"));
  assert.deepEqual(errors, []);
});
