// How the built page answers its slider, in Chromium.

import { launchChromium } from "../scripts/browser.mjs";
import { serveSite } from "../scripts/serve.mjs";
import { median } from "./timing.mjs";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Drags the slider to its far end and back. Returns the longest that the page's thread went without
 * running a timer that asks to run every 4 ms: an upper bound on its longest task.
 * @param {Page} page
 * @returns {Promise<number>}
 */
async function sweep(page) {
  const box = await page.getByRole("slider", { name: "Board size" }).boundingBox();
  if (!box) throw new Error("The slider is not on the page.");
  const watch = await page.evaluateHandle(() => {
    const watch = { last: performance.now(), longest: 0 };
    setInterval(() => {
      watch.longest = Math.max(watch.longest, performance.now() - watch.last);
      watch.last = performance.now();
    }, 4);
    return watch;
  });
  const y = box.y + box.height / 2;
  await page.mouse.move(box.x + 1, y);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width, y, { steps: 120 });
  await page.mouse.move(box.x, y, { steps: 120 });
  await page.mouse.up();
  await page.getByRole("status").filter({ hasText: "tour of 1×1" }).waitFor();
  return watch.evaluate(({ longest }) => longest);
}

/**
 * Runs in the page: moves the slider just after a frame, and counts the frames until the one that
 * draws a new bitmap on the board.
 * @param {number} stop
 * @returns {Promise<{ frames: number, ms: number }>}
 */
async function framesToPaint(stop) {
  const pen = /** @type {CanvasRenderingContext2D} */ (
    document.querySelector("canvas")?.getContext("2d")
  );
  const slider = /** @type {HTMLInputElement} */ (document.querySelector("#size"));
  const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  /** @type {{ latest?: unknown }} */
  const drawn = Reflect.get(pen, "drawn") ?? {};
  Reflect.set(pen, "drawn", drawn);
  Reflect.set(pen, "drawImage", (/** @type {unknown[]} */ ...args) => {
    drawn.latest = args[0];
    Reflect.apply(CanvasRenderingContext2D.prototype.drawImage, pen, args);
  });
  await nextFrame();
  const [before, began] = [drawn.latest, performance.now()];
  slider.valueAsNumber = stop;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  let frames = 0;
  for (; drawn.latest === before; frames++) await nextFrame();
  return { frames, ms: performance.now() - began };
}

/** @returns {AsyncGenerator<import("./timing.mjs").Row>} */
export async function* page() {
  const [site, browser] = [await serveSite(), await launchChromium()];
  const tab = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await tab.goto(site.url);
  await tab.getByRole("status").filter({ hasText: "diameter" }).waitFor();
  await tab.waitForTimeout(1000);

  const longest = await sweep(tab);
  yield {
    work: "Slider, end to end and back",
    measured: `the page's thread is busy for at most ${longest.toFixed(0)} ms at a time`,
    goal: "under 50 ms",
    isMet: longest < 50,
  };

  // The first move only installs the counter. Stop 41 is 100×100.
  await tab.evaluate(framesToPaint, 2);
  const paints = [];
  for (let stop = 3; stop <= 41; stop++) {
    await tab.waitForTimeout(1000);
    paints.push(await tab.evaluate(framesToPaint, stop));
  }
  const most = Math.max(...paints.map(({ frames }) => frames));
  yield {
    work: "Slider to painted tour, each stop up to 100×100",
    measured: `${median(paints.map(({ frames }) => frames))} frames in the median, ${most} at most`,
    goal: "2 frames",
    isMet: most <= 2,
  };
  await browser.close();
  site.close();
}
