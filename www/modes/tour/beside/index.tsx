// The entry to the code that `depth.ts` asks for.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { Aside } from "../../../stage/mode";
import { state } from "../../../state/state";
import { CountProgress, Counts } from "../counting/Counts";
import { countsInWords } from "../counting/sentence";
import { Facts } from "./Facts";
import { Matrix } from "./Matrix";
import { Finishing, faultMarks, rescueInWords, restInWords } from "./mending";
import { NextTables } from "./NextTables";

export { faultMarks };
export const moreWords = computed(
  () => rescueInWords.value + restInWords.value + countsInWords.value,
);

export function MoreOffers(): JSX.Element {
  return (
    <>
      <Finishing />
      <CountProgress />
    </>
  );
}

const ASIDES: Record<string, Aside> = {
  facts: { name: "Facts", Content: Facts },
  next: { name: "Tables", Content: NextTables },
  matrix: { name: "Matrix", Content: Matrix },
  counts: { name: "Counts", Content: Counts },
};

export const aside = computed(
  (): Aside | undefined => ASIDES[state.value.beside ?? (state.value.count ? "counts" : "")],
);
