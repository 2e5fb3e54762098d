// The typeface of the first load: only the letters of English text. The page's style sheet fetches
// the rest of the face when some text needs it.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "./shell.mjs";

const require = createRequire(import.meta.url);
/** @type {(font: Buffer, text: string, options: object) => Promise<Buffer>} */
const subsetFont = require("subset-font");

const SOURCE = "@fontsource/source-serif-4/files/source-serif-4-latin-400-normal.woff2";
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const CHARACTERS = `${ASCII}\u00a0×·−–—‘’“”…`;
/** Kerning, ligatures, and the kinds of digit that the style sheets ask for. */
const FEATURES = ["ccmp", "kern", "liga", "lnum", "tnum"];

/** @returns {Promise<void>} */
export async function writeTypeface() {
  const options = { targetFormat: "woff2", keepFeatures: FEATURES };
  const subset = await subsetFont(readFileSync(require.resolve(SOURCE)), CHARACTERS, options);
  mkdirSync(join(root, "target"), { recursive: true });
  writeFileSync(join(root, "target", "typeface.woff2"), subset);
}
