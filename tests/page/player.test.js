import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { encodeLink } from "turagapada";
import { address, button, eventually, open, picture, says } from "./support.js";

const bar = (page) => page.getByRole("slider", { name: "Step" });
const WALK = "#size=3&mode=journeys&start=a1&targets=c1,a3&return";

async function boardAsSvg(page) {
  await picture(page, "board");
  await button(page, "Export").click();
  const download = page.waitForEvent("download");
  await button(page, "Save SVG").click();
  const svg = readFileSync(await (await download).path(), "utf8");
  await page.keyboard.press("Escape");
  return svg;
}

test("a speed plays a long search to its end, and stays off the first screen", async () => {
  const first = await open();
  await address(first);
  assert.equal(await first.getByLabel("Speed").count(), 0);
  await button(first, "Play").click();
  await first.getByLabel("Speed").waitFor();

  const page = await open("#size=5&method=naive&start=a1");
  await eventually(async () => assert.ok(Number(await bar(page).getAttribute("max")) > 1000));
  await button(page, "First step").click();
  await page.getByLabel("Speed").selectOption("10000");
  await button(page, "Play").click();
  await eventually(async () =>
    assert.equal(await bar(page).inputValue(), await bar(page).getAttribute("max")),
  );
  await button(page, "Play").waitFor();
});

test("routes open on the first, and a copied link keeps the one that it showed", async () => {
  const page = await open("#mode=journeys&start=a1&targets=h8");
  await says(page, /by 108 routes.* route 1 is/);
  await address(page, ({ step }) => assert.equal(step, 1));
  await says(await open(page.url()), /route 1 is/);
  await button(page, "Last step").click();
  await address(page, ({ step }) => assert.equal(step, undefined));
  await says(await open(page.url()), /route 108 is/);

  const stepless = encodeLink({ board: 8, mode: "journeys", start: [7, 0], targets: [[0, 7]] });
  await says(await open(`#${stepless}`), /route 108 is/);
  await says(await open("#mode=journeys&to=3,4"), /route 1 is/);
});

test("a walk counts its moves from 0, and a square shows every visit", async () => {
  const page = await open(WALK);
  await says(page, /has 8 moves/);
  assert.equal(await bar(page).getAttribute("aria-valuetext"), "8 of 8");
  await page.getByText(/^Move 0\s*8$/).waitFor();
  const beads = [...(await boardAsSvg(page)).matchAll(/<text ([^>]*)>(\d+)</g)];
  const placeOf = (number) => beads.find((bead) => bead[2] === number)[1].replace(/fill="\S*"/, "");
  // The walk ends where it began.
  assert.notEqual(placeOf("0"), placeOf("8"));
  await button(page, "First step").click();
  assert.equal(await bar(page).inputValue(), "0");
});

test("nearest-first curves clear of the walk, move by move", async () => {
  const page = await open("#mode=journeys&start=a1&targets=a5,b8,g2&nearest");
  await says(page, /Nearest first, dashed, takes 9 moves/);
  const [, curves] = /<path d="(M[^"]*Q[^"]*)"[^>]*stroke-dasharray/.exec(await boardAsSvg(page));
  assert.equal(curves.match(/Q/g).length, 9);
});
