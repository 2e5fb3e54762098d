// `npm run bench [name…]`: each figure beside its peer, measured in this one run.

import { init } from "turagapada";
import { page } from "./page.mjs";
import { rectangles } from "./rectangles.mjs";
import { solver } from "./solver.mjs";
import { printRow } from "./timing.mjs";

const wanted = process.argv.slice(2);
await init();
console.log("\n| Work | Measured | Goal |\n|---|---|---|");
for (const [name, rows] of Object.entries({ rectangles, page, solver })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for await (const row of rows()) printRow(row);
}
