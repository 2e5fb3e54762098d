// Tour mode: a tour of the board, the reason why there is none, or a textbook method at work.

import { computed, signal, untracked } from "@preact/signals";
import type { DrawnPath } from "#wasm";
import { isImminent, resultOf } from "../../engine/query";
import { NOTHING_CHOSEN } from "../../stage/ends";
import { holeBrush } from "../../stage/holes";
import type { Mode } from "../../stage/mode";
import { TryAgain } from "../../widgets/Lazy";
import { Conditions, Controls, Offers, Tools } from "./Controls";
import type { Details } from "./details";
import { Options } from "./Options";
import type { TourContext } from "./own";
import { openSentence } from "./sentence";
import { createTool, pick } from "./tools";
import { openTour } from "./tour";

export { examples } from "./examples";
export { settings } from "./own";

const loadDetails = async () => (await import("./details")).openDetails;

export function open(context: TourContext): Mode {
  const { state, own, engine } = context;
  const tour = openTour(context);
  const sentence = openSentence(tour);

  const code = computed(() => {
    const { count, beside } = own.value;
    const isWanted = count || beside || tour.isDrawnShape.value || tour.faulty.value;
    return isWanted ? engine.lazy(loadDetails) : undefined;
  });
  const details = signal<Details>();
  context.effect(() => {
    const openDetails = code.value;
    if (typeof openDetails === "function" && !details.peek())
      details.value = untracked(() => openDetails(tour));
  });
  const aside = computed(() => details.value?.aside.value);

  return {
    exhibit: computed(() => {
      const [shown, marks = []] = [tour.exhibit.value, details.value?.marks.value];
      return shown && marks.length > 0 ? { ...shown, marks: [...marks, ...shown.marks] } : shown;
    }),
    sentence: computed(() => {
      const failure = code.value instanceof Error ? ` ${code.value.message}` : "";
      return sentence.value + (details.value?.sentence.value ?? failure);
    }),
    trail: computed(() => {
      const inquiry = tour.isWatching.value
        ? tour.watching.inquiryNow.value
        : tour.search.inquiry.value;
      if (isImminent(inquiry)) return undefined;
      return (
        resultOf<{ route?: DrawnPath }>(inquiry)?.route?.trail ?? state.value.tour?.trail ?? {}
      );
    }),
    pick: (square) => pick(tour, square),
    brush: (from) =>
      context.remember(createTool).peek() === "holes" ? holeBrush(context, from) : undefined,
    accepts: ({ verse }) => verse === undefined,
    hasPlayer: true,
    aside,
    hidesGraph: computed(() => aside.value !== undefined && own.value.beside !== "facts"),
    exports: {
      ends: tour.ends,
      showsReason: computed(() => resultOf(tour.search.shown.value)?.reason !== undefined),
      rearrange: (board, path) =>
        context.change({
          ...NOTHING_CHOSEN,
          board,
          tour: { trail: { path }, isBrought: true },
          own: { method: undefined },
        }),
    },
    Conditions: () => <Conditions tour={tour} />,
    Tools: () => <Tools tour={tour} />,
    Offers: () => (
      <Offers tour={tour}>
        {code.value instanceof Error && <TryAgain loader={engine} />}
        {details.value && <details.value.Offers />}
      </Offers>
    ),
    Controls: () => <Controls tour={tour} />,
    Options: () => <Options tour={tour} />,
  };
}
