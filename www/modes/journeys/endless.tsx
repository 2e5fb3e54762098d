// A journey on the endless board, seen through a window whose size follows the board's.

import { computed, type ReadonlySignal } from "@preact/signals";
import { leaperName, type Square } from "#wasm";
import { type Query, resultOf } from "../../engine/query";
import { briefly } from "../../model/bigCounts";
import { NO_HOLES } from "../../model/cells";
import { counted, offsetName } from "../../model/phrases";
import type { Exhibit } from "../../stage/mode";
import { AllDigits } from "../../widgets/AllDigits";
import { Stop } from "../../widgets/Stop";
import { Itinerary } from "./Itinerary";
import { ridesExhibit } from "./rides";
import { ofRoutes, ofWave, type Surveyed, surveyExhibit } from "./surveyed";
import type { Journeys, Topic } from "./topic";

/** Murray's sectors are drawn on the same window. */
export interface Endless extends Topic {
  travelling: Query<"endlessJourney">;
  /** The window, if the journey is near enough to be drawn square by square. */
  seen: ReadonlySignal<Surveyed | undefined>;
}

export function openEndless(journeys: Journeys): Endless {
  const { context, topicName, leaper, destination } = journeys;
  const {
    state,
    query,
    engine: { workers },
  } = context;
  const isEndless = computed(() => topicName.value === "endless");

  const travelling = query(workers.whole, "endlessJourney", () => {
    const { rows, cols } = state.value.board;
    return isEndless.value || topicName.value === "sectors"
      ? [leaper.value, destination.value, Math.ceil(0.8 * Math.max(rows, cols))]
      : undefined;
  });

  /** The slower figures wait for the picture. */
  const answered = computed(() => {
    const inquiry = travelling.inquiry.value;
    return isEndless.value && inquiry && resultOf(inquiry)?.journey ? inquiry : undefined;
  });
  const fitting = query(
    workers.whole,
    "fitJourney",
    () => answered.value && [answered.value.args[0], answered.value.args[1]],
  );
  /** A journey that is drawn has its count with it. */
  const counting = query(workers.whole, "countJourneys", () =>
    answered.value && !resultOf(answered.value)?.survey
      ? [answered.value.args[0], answered.value.args[1]]
      : undefined,
  );

  const seen = computed((): Surveyed | undefined => {
    const inquiry = travelling.shown.value;
    if (inquiry?.status !== "answered" || !inquiry.result.survey) return undefined;
    const [[piece, [down, right]], { radius, survey }] = [inquiry.args, inquiry.result];
    const board = { rows: 2 * radius + 1, cols: 2 * radius + 1, holes: NO_HOLES, leaper: piece };
    const to: Square | undefined = down || right ? [radius + down, radius + right] : undefined;
    return { board, from: [radius, radius], to, survey };
  });
  const shown = surveyExhibit(
    context,
    computed(() => (isEndless.value ? seen.value : undefined)),
  );

  const exhibit = computed((): Exhibit | undefined => {
    const inquiry = travelling.shown.value;
    if (shown.value) return { ...shown.value, origin: seen.value?.from };
    if (inquiry?.status !== "answered") return undefined;
    return { ...ridesExhibit(inquiry.result.journey?.rides ?? [], inquiry.args[0]), steps: 0 };
  });

  const sentence = computed((): string => {
    const inquiry = travelling.shown.value;
    if (inquiry?.status === "failed") return inquiry.message;
    if (inquiry?.status !== "answered") return "Finding the journey…";
    const [[piece, to], { journey, obstacle, survey }] = [inquiry.args, inquiry.result];
    const name = leaperName(piece);
    if (!journey)
      return `The ${name} cannot reach ${offsetName(to)}, even on the endless board. ${obstacle}`;
    if (journey.moves === 0)
      return `The ${name}’s distances on the endless board.${survey ? ofWave(survey, state.value.step) : ""} Click a square, or type its offset, to go there.`;
    const opening = `On the endless board the ${name} reaches ${offsetName(to)} in`;
    if (survey?.bundle) return `${opening} ${ofRoutes(survey.bundle, state.value.step)}`;
    const [moves, count] = [counted(journey.moves, "move"), counting.inquiry.value];
    if (count?.status === "answered")
      return `${opening} ${moves}, by ${briefly(count.result, "route")}.`;
    return `${opening} ${moves}. ${count?.status === "failed" ? count.message : "Counting the routes…"}`;
  });

  return {
    travelling,
    seen,
    exhibit,
    sentence,
    aside: {
      name: "Offset",
      Content: () => (
        <Itinerary
          journeys={journeys}
          inquiry={travelling.shown.value}
          fitting={fitting.inquiry.value}
        />
      ),
    },
    Offers: () => (
      <>
        <AllDigits count={seen.value?.survey?.bundle?.count ?? resultOf(counting.inquiry.value)} />
        <Stop queries={[fitting]} />
      </>
    ),
  };
}
