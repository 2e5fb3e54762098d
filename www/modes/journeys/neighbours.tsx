// The journey to the next square by each leaper, on its smallest board.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { leaperName } from "#wasm";
import type { NeighbourJourney } from "#whole";
import { query, resultOf } from "../../engine/query";
import { workers } from "../../engine/workers";
import { NO_HOLES, squareOf } from "../../model/cells";
import { counted, signed, sizeOf } from "../../model/phrases";
import type { Exhibit } from "../../stage/mode";
import { ask, checkpoint, state } from "../../state/state";
import { Action } from "../../widgets/fields";
import { type Row, Table } from "../../widgets/Table";
import { chainName, fitOnto } from "./Itinerary";
import { Thumbnail } from "./Thumbnail";
import { leaper, type Topic, topicName } from "./topic";

const isOpen = computed(() => topicName.value === "neighbours");
export const neighbour = query(workers.whole, "neighbourJourney", () =>
  isOpen.value ? [leaper.value] : undefined,
);
const tabled = query(workers.whole, "neighbourTable", () => (isOpen.value ? [] : undefined));
const own = computed(() => resultOf(neighbour.shown.value));

const exhibit = computed((): Exhibit => {
  const { rows = 1, cols = 2, route = undefined } = own.value?.fitting ?? {};
  const board = { rows, cols, holes: NO_HOLES, leaper: own.value?.leaper };
  const origin = route?.first ?? [0, 0];
  return {
    board,
    origin,
    route,
    countsMoves: true,
    marks: [{ kind: "end", squares: [[origin[0], origin[1] + 1]] }],
  };
});

const sentence = computed((): string => {
  if (!own.value)
    return neighbour.shown.value?.status === "stopped"
      ? "Stopped before the smallest board was found."
      : "Looking for the smallest board…";
  const { journey, fitting, obstacle } = own.value;
  const name = leaperName(own.value.leaper);
  if (!journey) return `The ${name} cannot reach the next square. ${obstacle}`;
  const board = fitting ? `The smallest board that holds it is ${sizeOf(fitting)}.` : obstacle;
  return `The ${name} reaches the next square, (0, 1), in ${counted(journey.moves, "move")}: ${chainName(journey)}. ${board}`;
});

function rowOf({ leaper: piece, journey, fitting, formula }: NeighbourJourney): Row {
  const path = Array.from(fitting?.route?.trail.path ?? [], (cell) =>
    squareOf(fitting ?? { cols: 1 }, cell),
  );
  const name = leaperName(piece);
  return {
    cells: [
      `{${piece}}${name.startsWith("{") ? "" : ` ${name}`}`,
      journey?.moves ?? "none",
      ...[0, 1, 2, 3].map((index) => (journey ? signed(journey.counts[index]) : "")),
      formula &&
        `${formula.family}: ${formula.formula} ${formula.moves === undefined ? "(it is not)" : `= ${formula.moves}`}`,
      fitting && sizeOf(fitting),
      path.length > 0 && <Thumbnail squares={path} />,
    ],
    isCurrent: name === leaperName(leaper.value),
    choose: () => {
      checkpoint();
      ask({
        board: { ...state.peek().board, leaper: piece },
        moveOrder: undefined,
        view: undefined,
      });
    },
  };
}

function Content(): JSX.Element {
  const rows = resultOf(tabled.inquiry.value)?.map(rowOf) ?? [];
  if (own.value && !rows.some(({ isCurrent }) => isCurrent)) rows.unshift(rowOf(own.value));
  const fitted = own.value?.fitting;
  return (
    <>
      <h2>The (0, 1) journey of each {"{r,s}"} leaper</h2>
      <p>
        A, B, C and D count the moves along (r, s), (s, r), (s, −r) and (r, −s). The moves are
        computed; Jelliss’s formulas stand beside them, and {"{3,8}"} and {"{4,7}"} are the first
        cases that he leaves to the reader. For a leaper that is not here, choose Other… as the
        piece.
      </p>
      <Action
        label="Take this board, to shrink it"
        disabled={!fitted}
        onClick={() => fitted && fitOnto(fitted, [0, 1])}
      />
      <Table
        headings={["Leaper", "Moves", "A", "B", "C", "D", "Formula", "Board", "Journey"]}
        rows={rows}
      />
    </>
  );
}

export const neighbours: Topic = { exhibit, sentence, aside: { name: "Table", Content } };
