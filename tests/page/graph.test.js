import assert from "node:assert/strict";
import { test } from "node:test";
import {
  address,
  button,
  canvas,
  drag,
  eventually,
  open,
  PHONE,
  picture,
  says,
} from "./support.js";

const shows = (page, text) => page.getByText(text).waitFor();
const squaresByDegree = (page, counts) =>
  eventually(async () =>
    assert.deepEqual(
      await page
        .getByRole("table", { name: "Squares of each degree" })
        .getByRole("cell")
        .allTextContents(),
      counts,
    ),
  );

test("a reader of the essay finds Someśvara's degrees, the diameters and the corner routes", async () => {
  const page = await open();
  await page.getByRole("tab", { name: "Graph" }).click();
  await says(page, /8×8: 64 squares, 168 possible moves, connected, diameter 6/);
  await squaresByDegree(page, ["4", "8", "20", "16", "16"]);
  await shows(page, "n = 8: diameter 6; ⌈2n/3⌉ = 6.");
  await shows(page, "n = 8: 108 routes of 6 moves.");

  const plot = await page
    .getByRole("img", { name: /number of routes/ })
    .locator("circle")
    .nth(17)
    .boundingBox();
  await page.mouse.move(plot.x + 2, plot.y + 2);
  await shows(page, "n = 20: 179,696 routes of 14 moves.");
  await page.mouse.down();
  await page.mouse.up();
  await says(page, /20×20.*diameter 14/);

  await page.getByLabel("Rows").fill("71");
  await page.mouse.move(0, 0);
  await page.getByText(/Table of routes/).click();
  await page
    .getByRole("row", { name: "71 48 29,979,434,963,763,828 29,979,434,963,763,828" })
    .waitFor();
});

test("components are counted, and a board of any size has its degrees", async () => {
  const page = await open("#size=3&mode=graph");
  await says(page, /2 components \(the largest has 8 squares\), diameter 4/);
  await page.goto(page.url().replace(/#.*/, "#size=1000000&mode=graph"));
  await says(page, /connected, diameter 666,667/);
  await squaresByDegree(page, ["4", "8", "3,999,988", "3,999,984", "999,992,000,016"]);
  await page.goto(page.url().replace(/#.*/, "#size=2000&leaper=zebra&mode=graph"));
  await says(page, /diameter is not known.*1,000,000 squares/);
});

test("4×4 morphs from its grid, turns in space, and the link keeps both", async () => {
  const page = await open("#size=4&mode=graph");
  await says(page, /diameter 5/);
  const flat = await picture(page, "graph");
  await page.getByLabel("From grid to springs").fill("0");
  const grid = await picture(page, "graph", flat);
  await page.getByLabel("From grid to springs").fill("80");
  await page.getByLabel("3D").check();
  const solid = await picture(page, "graph", grid);
  const { x, y } = await canvas(page, "graph").boundingBox();
  await drag(page, [x + 20, y + 20], [x + 140, y + 60]);
  await page.mouse.move(0, 0);
  const turned = await picture(page, "graph", solid);
  await address(page, ({ springs, dimensions, turn }) =>
    assert.deepEqual([springs, dimensions, turn], [80, 3, [40, 85]]),
  );
  const again = await open(page.url());
  await says(again, /diameter 5/);
  await eventually(async () => assert.equal(await picture(again, "graph"), turned));
});

test("a phone has the figures behind its switch", async () => {
  const page = await open("#mode=graph", PHONE);
  await page.getByRole("radio", { name: "Figures" }).check();
  await squaresByDegree(page, ["4", "8", "20", "16", "16"]);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("if the whole engine does not arrive, the mode says so and Tour still works", async () => {
  const page = await open("#mode=graph", {}, (tab) =>
    tab.route("**/whole-*.wasm", (route) => route.fulfill({ status: 503 })),
  );
  await says(page, /could not be loaded.*503/);
  await page.getByRole("tab", { name: "Tour" }).click();
  await says(page, /closed tour of 8×8/);
  assert.ok(await button(page, "Another tour").isEnabled());
});

test("Try again fetches every part that failed, and keeps the text that was brought", async () => {
  const page = await open("#mode=graph", {}, (tab) =>
    tab.route("**/whole-*.wasm", (route) => route.fulfill({ status: 503 })),
  );
  await button(page, "Try again").click();
  await says(page, /could not be loaded.*503/);
  await button(page, "Import").click();
  await page.getByLabel("Tour or board").fill("1 4 7 10\n12 9 2 5\n3 6 11 8");
  const inImport = page.getByRole("dialog").getByRole("button", { name: "Try again" });
  await inImport.waitFor();
  await page.unrouteAll();
  await inImport.click();
  await says(page, /tour of 3×4/);
  await button(page, "Done").click();
  await page.getByRole("tab", { name: "Graph" }).click();
  await says(page, /further apart/);
});
