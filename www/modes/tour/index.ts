// Tour mode: a tour of the board, the reason why there is none, or a textbook method at work.

import { computed } from "@preact/signals";
import { h } from "preact";
import type { LinkState, Route } from "#wasm";
import { lazy } from "../../engine/lazy";
import { isImminent, resultOf } from "../../engine/query";
import type { Mode } from "../../stage/mode";
import { state } from "../../state/state";
import { TryAgain } from "../../widgets/Lazy";
import { Controls, Offers, Tools } from "./Controls";
import { isDepthWanted } from "./details";
import { isWatching, search } from "./finding";
import { Options } from "./Options";
import { sentence } from "./sentence";
import { shownExhibit } from "./shown";
import { brush, pick } from "./tools";
import { currentInquiry } from "./watching";

const fetchDepth = lazy(() => import("./beside"));
const fetchedDepth = computed(() => (isDepthWanted.value ? fetchDepth() : undefined));
const depth = computed(() =>
  fetchedDepth.value instanceof Error ? undefined : fetchedDepth.value,
);
const failure = computed(() =>
  fetchedDepth.value instanceof Error ? ` ${fetchedDepth.value.message}` : "",
);
const aside = computed(() => depth.value?.aside.value);

const link = computed((): Partial<LinkState> | undefined => {
  const inquiry = isWatching.value ? currentInquiry.value : search.inquiry.value;
  if (isImminent(inquiry)) return undefined;
  return { ...(resultOf<{ route?: Route }>(inquiry)?.route?.trail ?? state.value.given) };
});

export const tourMode: Mode = {
  exhibit: computed(() => {
    const [shown, marks = []] = [shownExhibit.value, depth.value?.faultMarks.value];
    return shown && marks.length > 0 ? { ...shown, marks: [...marks, ...shown.marks] } : shown;
  }),
  sentence: computed(() => {
    const more = depth.value?.moreWords.value ?? failure.value;
    return `${state.value.provenance?.condition ?? ""} ${sentence.value}${more}`.trimStart();
  }),
  aside,
  hidesGraph: computed(() => aside.value !== undefined && state.value.beside !== "facts"),
  link,
  pick,
  brush,
  hasPlayer: true,
  Tools,
  Offers: () => h(Offers, { More: failure.value ? TryAgain : depth.value?.MoreOffers }),
  Controls,
  Options,
};
