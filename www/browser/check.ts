// Tells a browser that cannot run the page what is needed. The build writes this into the page as a
// plain script in old syntax, because such a browser may not even parse the rest.

import { BROWSERS_NEEDED } from "./needs";

/** `(module (func (local v128)))`, which is valid only where wasm has vector instructions. */
const VECTOR_MODULE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
];

function canRunThePage(): boolean {
  try {
    return (
      WebAssembly.validate(new Uint8Array(VECTOR_MODULE)) &&
      "roundRect" in (new OffscreenCanvas(1, 1).getContext("2d") as object) &&
      CSS.supports("selector(&)") &&
      CSS.supports("selector(:has(a))")
    );
  } catch {
    return false;
  }
}

if (!canRunThePage()) {
  // Without its root, the page does not start.
  (document.getElementById("app") as HTMLElement).outerHTML =
    `<main><p role="status">This browser cannot run Turagapada. It needs ${BROWSERS_NEEDED}, with WebAssembly switched on. The address keeps your board: open it in one of those.</p></main>`;
}
