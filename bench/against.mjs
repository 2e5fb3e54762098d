// This build beside another. The two take turns, and each figure is the least of its rounds, since
// other work on the machine can only add to a time.

import { launchChromium } from "../scripts/browser.mjs";
import { serveSite } from "../scripts/serve.mjs";
import { root } from "../scripts/shell.mjs";
import { holedBoards } from "./boards.mjs";
import { inNewProcess, loadPackage } from "./calls.mjs";
import { longestTask } from "./gestures.mjs";
import { openPage, paintEachStop } from "./page.mjs";
import { collectCalls, newQuestions, tourCall, tunedQuestions } from "./questions.mjs";
import { median, milliseconds, sum, written } from "./timing.mjs";

/** @typedef {import("./calls.mjs").Call} Call */

/** A smaller difference than this is never called one. */
const LEAST_DIFFERENCE = 1.05;

/**
 * @param {number} seed
 * @returns {Record<string, Call[]>}
 */
function works(seed) {
  const [hundreds, threeHundreds] = [holedBoards(100, 4), holedBoards(300, 2)];
  return {
    "Tour of 1000×1000": [["tour", 1000]],
    "Tour of 1001×1001": [["tour", 1001]],
    "Tours of 100×100, a tenth holes": hundreds.map((board) => ["tour", board]),
    "Tours of 300×300, a tenth holes": threeHundreds.map((board) => ["tour", board]),
    "The tuned boards": tunedQuestions().map(tourCall),
    "The new boards": newQuestions(seed, 100).map(tourCall),
    "Layout of 30×30": [["layout", 30]],
    "Layout of 50×50": [["layout", 50]],
    "Diameters of 100×100, a tenth holes": hundreds.map((board) => ["diameter", board]),
    "The collections": collectCalls(),
    "Closed tours of 6×6": [["countTours", 6, { closed: true }]],
    "Closed tours of 6×12": [["countTours", { rows: 6, cols: 12 }, { closed: true }]],
    "Closed tours of 7×8": [["countTours", { rows: 7, cols: 8 }, { closed: true }]],
  };
}

/**
 * Measures each build in turn, and prints a row. The noise is how far apart the least figures of one
 * build's first and second halves of the rounds are.
 * @param {string} work
 * @param {number} rounds
 * @param {(build: number) => number | Promise<number>} measure For this build, 0, or the other, 1.
 * @returns {Promise<void>}
 */
async function compare(work, rounds, measure) {
  /** @type {number[][]} */
  const figures = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const build of round % 2 ? [1, 0] : [0, 1]) figures[build].push(await measure(build));
  }
  const [ours, theirs] = figures.map((each) => Math.min(...each));
  const spreads = figures.map((each) => {
    const halves = [Math.min(...each.slice(0, rounds / 2)), Math.min(...each.slice(rounds / 2))];
    return Math.max(...halves) / Math.min(...halves);
  });
  const noise = Math.max(LEAST_DIFFERENCE, ...spreads);
  const verdict = ours > theirs * noise ? "worse" : theirs > ours * noise ? "better" : "";
  const cells = [work, written(ours), written(theirs), (ours / theirs).toFixed(2)];
  console.log(`| ${cells.join(" | ")} | ${((noise - 1) * 100).toFixed(0)}% | ${verdict} |`);
}

/**
 * @param {string} other The other build's folder.
 * @param {{ seed: number }} settings
 * @returns {Promise<void>}
 */
async function comparePackages(other, { seed }) {
  const builds = [root, other];
  const makers = await Promise.all(builds.map(loadPackage));
  await compare("Loading the package, ms", 10, (build) => inNewProcess([], builds[build]).loading);
  for (const [work, calls] of Object.entries(works(seed))) {
    /** @type {(build: number) => number} */
    const warm = (build) => milliseconds(() => calls.map(makers[build]));
    const isSlow = Math.min(warm(0), warm(1)) > 500;
    await compare(`${work}, warm, ms`, isSlow ? 4 : 20, warm);
    if (isSlow) continue;
    await compare(`${work}, first call, ms`, 10, (build) =>
      sum(inNewProcess(calls, builds[build]).times),
    );
  }
}

/**
 * @param {string} other The other build's folder.
 * @returns {Promise<void>}
 */
async function comparePages(other) {
  const sites = [await serveSite(), await serveSite(`${other}/dist`)];
  const browser = await launchChromium();
  /** @type {(use: (opened: import("./page.mjs").Opened) => number | Promise<number>) => (build: number) => Promise<number>} */
  const onNewPage = (use) => async (build) => {
    const opened = await openPage(browser, sites[build].url);
    const figure = await use(opened);
    await opened.tab.context().close();
    return figure;
  };
  await compare(
    "First load, KB",
    2,
    onNewPage(({ kilobytes }) => kilobytes),
  );
  await compare(
    "Opening the page, ms",
    10,
    onNewPage(({ ms }) => ms),
  );
  await compare(
    "Slider to painted tour, median ms",
    4,
    onNewPage(async ({ tab }) => median((await paintEachStop(tab, 200)).map(({ ms }) => ms))),
  );
  await compare("Longest task of the first drag, slowed 4×, ms", 4, (build) =>
    longestTask(browser, `${sites[build].url}#size=8`, "slider", 4),
  );
  await browser.close();
  for (const site of sites) site.close();
}

export const COMPARISONS = { package: comparePackages, page: comparePages };
