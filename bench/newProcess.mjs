// The process that `inNewProcess` starts.

import { readFileSync } from "node:fs";
import { loadPackage } from "./calls.mjs";
import { milliseconds } from "./timing.mjs";

/** @type {{ build: string, calls: import("./calls.mjs").Call[] }} */
const { build, calls } = JSON.parse(readFileSync(0, "utf8"));
const began = performance.now();
const make = await loadPackage(build);
const loading = performance.now() - began;
const times = calls.map((call) => milliseconds(() => make(call)));
console.log(JSON.stringify({ loading, times }));
