import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as engine from "turagapada";
import * as glue from "../../pkg/turagapada.js";

const read = (file) => readFileSync(new URL(`../../pkg/${file}`, import.meta.url));
const words = (text) => text.trim().split(/\s+/);

const RELEASED_FUNCTIONS = words(`
  checkTour collect countJourneys countTours decodeLink degrees diameter distances edges encodeLink
  formatGraph formatProblem formatTour historicTours init journey layout lazyTour longestPath
  parseBoard parseTour readAlong routes smallestBoard syllables tour tourOfVerses`);
const RELEASED_TYPES = words(`
  Board BoardLike Cells CollectOptions CountOptions CountResult DecodedLink Diameter Dimensions
  Effort GraphFormat HistoricTour Journey Layout LayoutOptions LazyTour LazyTourOptions Leaper
  LinkState LongestPath Method MoveOrder Naming Offset ParseBoardOptions ParsedBoard ParsedTour
  PathOptions Problem ProblemFormat ProblemOptions Progress Reason Recipe Ride Routes SmallestBoard
  Square TourFormat TourOptions TourResult TuragapadaError Turn Undecided Verdict VerseOptions Walk`);
const PARTS_OF_LAZY_TOUR = ["outlineTour", "squareAt", "stepOf", "stepsIn"];

/** What the entry point calls in the wasm. */
const NEEDED = Object.keys(engine)
  .filter((name) => !["init", "lazyTour"].includes(name))
  .concat(PARTS_OF_LAZY_TOUR)
  .sort();

test("every released function is still exported", () =>
  assert.deepEqual(
    RELEASED_FUNCTIONS.filter((name) => !(name in engine)),
    [],
  ));

test("every released type is still exported", () => {
  const exported = /^export type \{[^}]*\}|^export (?:type|interface) \w+/gm;
  const names = String(read("index.d.ts")).match(exported).join().match(/\w+/g);
  assert.deepEqual(
    RELEASED_TYPES.filter((name) => !names.includes(name)),
    [],
  );
});

test("the wasm, its glue and its types hold only what the entry point calls", () => {
  const inWasm = WebAssembly.Module.exports(new WebAssembly.Module(read("turagapada_bg.wasm")))
    .filter(({ kind, name }) => kind === "function" && !name.startsWith("__") && name !== "main")
    .map(({ name }) => name);
  const inGlue = Object.keys(glue).filter((name) => !["default", "initSync"].includes(name));
  const inTypes = String(read("turagapada.d.ts")).match(/(?<=^export (function|class) )\w+/gm);
  for (const names of [inWasm, inGlue, inTypes]) assert.deepEqual(names.sort(), NEEDED);
});
