// What waits until the first tour is on the screen: keeping the site, and readying it for printing.

import { computed, effect } from "@preact/signals";
import { lazy } from "../engine/lazy";
import { mode } from "../stage/stage";
import { boardOnScreen } from "../stage/viewport";

const AFTER_THE_FIRST_TOUR_MS = 2500;

const worksheet = lazy(() => import("../exchange/export/worksheet"));

function settleIn(): void {
  // Without one, the page only needs its network.
  navigator.serviceWorker?.register("./offline.js").catch(() => {});
  // The browser's own Print does not wait for code to arrive.
  worksheet();
  addEventListener("beforeprint", () => {
    const code = worksheet();
    try {
      if (code && !(code instanceof Error)) code.layOutWorksheet();
    } catch {
      // A board that has no worksheet prints as it is on screen.
    }
  });
}

export function prepareInBackground(): void {
  const isUp = computed(() => boardOnScreen.value !== undefined || mode.value.isBoardless === true);
  const stop = effect(() => {
    if (!isUp.value) return;
    setTimeout(settleIn, AFTER_THE_FIRST_TOUR_MS);
    queueMicrotask(() => stop());
  });
}
