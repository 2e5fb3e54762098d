// What the page and each of its workers need, fetched once and shared.

import loadWasm from "#wasm";
import { TYPEFACE } from "../draw/text";

export interface Assets {
  module: WebAssembly.Module;
  font: ArrayBuffer;
}

/** Readies this thread to compute and to draw text. */
export async function install({ module, font }: Assets, fonts: FontFaceSet): Promise<void> {
  const typeface = new FontFace(TYPEFACE, font);
  fonts.add(typeface);
  // Without the typeface a fallback will do.
  await Promise.all([loadWasm({ module_or_path: module }), typeface.load().catch(() => {})]);
}
