// The page in the engine of Safari. Playwright drives only its own build, so this uses WebDriver.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { By, Key, until } from "selenium-webdriver";
import { checkTour, decodeLink, encodeLink, init, tour } from "turagapada";
import { serveSite } from "../../scripts/serve.mjs";
import { launchWebKit } from "../../scripts/webkit.mjs";
import { assertFetchedOnce } from "../page/firstLoad.js";

const PATIENCE_MS = 60_000;

let site;
let webkit;
let driver;

before(async () => {
  await init();
  webkit = await launchWebKit();
  driver = webkit.driver;
  site = await serveSite();
});
after(async () => {
  site?.close();
  await webkit?.close();
});

const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE_MS);
const named = (name) => find(By.xpath(`//button[normalize-space()="${name}"]`));
const waitFor = (message, script, ...args) =>
  driver.wait(() => driver.executeScript(script, ...args), PATIENCE_MS, message);

const says = (words) =>
  waitFor(
    `The page never said "${words}".`,
    (words) => document.querySelector("[role=status]")?.textContent.includes(words),
    words,
  );

/** A hash of a view's pixels, once it has many colours and differs from `old`. */
const picture = (view, old) =>
  waitFor(
    `The ${view} was not painted.`,
    (index, old) => {
      const canvas = document.querySelectorAll("canvas")[index];
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      const hash = `#${pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0)}`;
      return new Set(pixels).size > 40 && hash !== old && hash;
    },
    view === "board" ? 0 : 1,
    old ?? "",
  );

async function open(link = "") {
  await driver.get("about:blank");
  await driver.get(new URL(link, site.url).href);
}

test("the first load fetches each file once", async () => {
  await open();
  await says("tour of 8×8");
  assertFetchedOnce(site);
});

test("dragging the slider paints another board, and Copy link gives its tour", async () => {
  await open();
  await says("tour of 8×8");
  const [board, graph] = [await picture("board"), await picture("graph")];
  const slider = await find(By.id("size"));
  const { width } = await slider.getRect();
  const along = (share) => ({ origin: slider, x: Math.round((share - 0.5) * width), y: 0 });
  await driver.actions().move(along(0.13)).press().move(along(0.25)).release().perform();
  const size = Number(await (await find(By.css("input[type=number]"))).getAttribute("value"));
  assert.ok(size > 8, `${size} rows`);
  await says(`tour of ${size}×${size}`);
  await picture("board", board);
  await picture("graph", graph);

  await (await named("Copy link")).click();
  await find(By.xpath('//*[contains(text(), "Copied.")]'));
  const field = await driver.executeScript(() => {
    const field = document.body.appendChild(document.createElement("textarea"));
    field.addEventListener("paste", (event) => event.stopPropagation());
    return field;
  });
  await field.sendKeys(Key.chord(Key.CONTROL, "v"));
  const link = await driver.wait(() => field.getAttribute("value"), PATIENCE_MS);
  assert.ok(link.startsWith(site.url), link);
  assert.ok(checkTour(size, decodeLink(link).path).valid);
});

test("a link opens on its board and tour", async () => {
  const board = { rows: 7, cols: 7, holes: [[3, 3]] };
  await open(`#${encodeLink({ board, path: tour(board).path })}`);
  await says("tour of 7×7 with 1 hole");
  await picture("board");
});

test("Graph and Verse load and paint", async () => {
  await open();
  await says("tour of 8×8");
  const board = await picture("board");
  await (await named("Graph")).click();
  await says("graph of 8×8");
  await picture("graph");
  const degrees = await picture("board", board);
  await (await named("Verse")).click();
  await says("Someśvara");
  await picture("board", degrees);
});
