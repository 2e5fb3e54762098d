// Murray's sectors and rule, and Jaenisch's two chains to the target.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { leaperName, type Offset, type Square } from "#wasm";
import type { Mark } from "../../draw/scene";
import type { Outcome } from "../../engine/jobs";
import { resultOf } from "../../engine/query";
import { counted, offsetName } from "../../model/phrases";
import type { Exhibit } from "../../stage/mode";
import type { Endless } from "./endless";
import { chainName, directionsOf, OffsetFields } from "./Itinerary";
import { rideMarks } from "./rides";
import type { Journeys, Topic } from "./topic";

/** The eight directions of the leaper, as far as the window's edge. */
function rays([radius]: Square, [r, s]: Offset): Mark[] {
  const reach = (radius + 0.5) / Math.max(r, s);
  return [
    [r, s],
    [s, r],
    [s, -r],
    [r, -s],
  ].map(([down, right]) => ({
    kind: "line",
    points: [-reach, reach].flatMap((times) => [radius + down * times, radius + right * times]),
    tone: "faintInk",
    style: "hair",
  }));
}

function Rules({
  journeys,
  rules,
}: {
  journeys: Journeys;
  rules?: Outcome<"knightRules">;
}): JSX.Element {
  const { exceptions = [], chains } = rules ?? {};
  const kinds = exceptions.filter(([down, right]) => down >= 0 && right >= down).map(offsetName);
  return (
    <>
      <h2>Murray’s rule</h2>
      <p>
        The knight’s eight jumps cut the plane into sectors. In a sector about a row or a column, a
        move gains at most 2 along it, so n is half that distance, rounded up. In a sector about a
        diagonal, a move gains at most 3 rows and columns in all, so n is a third of their sum,
        rounded up. The journey takes n or n + 1 moves: the even number on the start’s own colour,
        and the odd one on the other.
      </p>
      {kinds.length > 0 && (
        <p>
          The rule fails on the ringed squares: {kinds.join(" and ")}, with their reflections.
          Murray also lists (1, 1), (1, 2) and (2, 1), but as stated here it is right on those.
        </p>
      )}
      <h2>Jaenisch’s chains</h2>
      <p>
        Let {directionsOf([1, 2])}. Rides along A and C, which are at right angles, reach one square
        in five, and a single move along B or D reaches the rest. The same holds the other way
        about. Neither chain need be shortest.
      </p>
      {chains && (
        <ul>
          <li class="accent">{chainName(chains[0])}</li>
          <li class="good">{chainName(chains[1])}</li>
        </ul>
      )}
      <OffsetFields journeys={journeys} />
      <p class="note">
        After G. P. Jelliss, “Shortest Journeys”, who quotes H. J. R. Murray (1942).
      </p>
    </>
  );
}

export function openSectors(journeys: Journeys, endless: Endless): Topic {
  const [{ topicName, leaper, destination }, { seen, travelling }] = [journeys, endless];
  const {
    query,
    engine: { workers },
  } = journeys.context;
  const isKnight = computed(() => leaperName(leaper.value) === "knight");
  const asking = query(workers.whole, "knightRules", () =>
    topicName.value === "sectors" && isKnight.value ? [destination.value] : undefined,
  );
  const rules = computed(() => resultOf(asking.shown.value));

  const exhibit = computed((): Exhibit | undefined => {
    if (!seen.value?.survey) return endless.exhibit.value;
    const { board, from, to, survey } = seen.value;
    const { exceptions = [], chains = [] } = rules.value ?? {};
    const marks: Mark[] = [
      ...rays(from, leaper.value),
      ...chains.map(({ rides }, index) => rideMarks(rides, from, index === 0 ? "accent" : "good")),
      {
        kind: "fault",
        squares: exceptions.map(([down, right]): Square => [from[0] + down, from[1] + right]),
      },
      { kind: "end", squares: to ? [to] : [] },
    ];
    return {
      board,
      origin: from,
      marks,
      steps: 0,
      heat: { distances: survey.distances, farthest: survey.farthest, shown: survey.farthest },
    };
  });

  const sentence = computed((): string => {
    const inquiry = travelling.shown.value;
    if (inquiry?.status === "failed") return inquiry.message;
    if (inquiry?.status !== "answered") return "Finding the journey…";
    const [[piece, to], { journey, obstacle }] = [inquiry.args, inquiry.result];
    if (!journey) return `The ${leaperName(piece)} cannot reach ${offsetName(to)}. ${obstacle}`;
    const truth = `The ${leaperName(piece)} reaches ${offsetName(to)} in ${counted(journey.moves, "move")}`;
    if (!isKnight.value)
      return `${truth}. Its own jumps bound the sectors, but Murray’s rule and Jaenisch’s chains are the knight’s alone.`;
    if (!rules.value) return `${truth}.`;
    const { rule, chains } = rules.value;
    const verdict =
      rule === journey.moves
        ? "as Murray’s rule says"
        : `but Murray’s rule says ${rule}: this square is an exception`;
    return `${truth}, ${verdict}. Jaenisch’s chains take ${chains[0].moves} and ${counted(chains[1].moves, "move")}. Click another square.`;
  });

  return {
    exhibit,
    sentence,
    aside: { name: "Rule", Content: () => <Rules journeys={journeys} rules={rules.value} /> },
  };
}
