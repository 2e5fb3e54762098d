// Verse mode: a syllable on each square, and a second verse along the tour.

import { computed, signal } from "@preact/signals";
import { isImminent } from "../../engine/query";
import { isTakenAsHole } from "../../stage/holes";
import type { Exhibit, Mode } from "../../stage/mode";
import { state } from "../../state/state";
import { Controls, Offers, Tools } from "./Controls";
import { Desk } from "./Desk";
import { lettering, typefacesLoaded } from "./lettering";
import { chosen, inquiry, poem, recital, route, stepsShown } from "./poem";
import { Reading } from "./Reading";
import { sentence } from "./sentence";

const tints = computed(() =>
  state.value.alike && recital.value?.tints.length ? recital.value.tints : undefined,
);

const overlay = computed(() => {
  const { board, path = [] } = poem.value;
  const laid = typefacesLoaded.value >= 0 && recital.value;
  return laid ? lettering({ board, recital: laid, path, shown: stepsShown.value }) : undefined;
});

const exhibit = computed(
  (): Exhibit => ({
    board: poem.value.board,
    route: route.value,
    marks: [],
    tints: tints.value,
    overlay: overlay.value,
  }),
);

export const mode: Mode = {
  exhibit,
  sentence,
  link: computed(() =>
    isImminent(inquiry.value) ? undefined : { ...(route.value?.trail ?? state.value.given) },
  ),
  pick: (square) => {
    if (!isTakenAsHole(square, false)) chosen.value = square;
  },
  hasPlayer: true,
  aside: signal({ name: "Text", Content: Desk }),
  hidesGraph: signal(true),
  Beneath: Reading,
  Tools,
  Offers,
  Controls,
};
