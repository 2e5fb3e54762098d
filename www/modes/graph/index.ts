// Graph mode: the degrees, the components and the diameter, and how they grow with the board.

import { computed } from "@preact/signals";
import type { Geodesic } from "#whole";
import type { Mark } from "../../draw/scene";
import { resultOf } from "../../engine/query";
import { byPiece, counted, figure, nameOf, shapeOf } from "../../model/phrases";
import type { Exhibit, Mode } from "../../stage/mode";
import { holdSquare } from "../../state/pointed";
import { state } from "../../state/state";
import { Controls, Offers } from "./Controls";
import { Figures } from "./Figures";
import { brought, census, geodesic } from "./study";

/** A lesson has enough to read, unless it asks for the figures. */
const isBare = computed(() => state.value.lesson !== undefined && !state.value.beside);

/** Of the board that is on show. */
const longest = computed(() => {
  const inquiry = geodesic.shown.value;
  return !isBare.value && inquiry?.args[0] === census.shown.value?.args[0] ? inquiry : undefined;
});

function geodesicMarks({ diameter, points }: Geodesic): Mark[] {
  if (diameter.moves === 0) return [];
  return [
    { kind: "line", points, tone: "accent", style: "bold" },
    { kind: "end", squares: [diameter.from, diameter.to] },
  ];
}

const exhibit = computed((): Exhibit | undefined => {
  const [inquiry, found] = [census.shown.value, resultOf(longest.value)];
  if (!inquiry) return undefined;
  const route = resultOf(brought.inquiry.value)?.route;
  const tints = resultOf(inquiry)?.tints;
  return {
    board: inquiry.args[0],
    hasDegrees: !route,
    route,
    marks: found && !route ? geodesicMarks(found) : [],
    tints,
    tintNames: tints && [
      [0, "a component"],
      [1, "another, and so on"],
    ],
  };
});

function ofDiameter(): string {
  const inquiry = longest.value;
  if (inquiry?.status === "failed") return `. Its diameter is not known. ${inquiry.message}`;
  if (inquiry?.status === "stopped") return ". The search for its diameter was stopped.";
  if (inquiry?.status !== "answered")
    return inquiry?.status === "slow" ? ". Measuring its diameter…" : ".";
  const { moves, from, to, connected } = inquiry.result.diameter;
  const [first, last] = [from, to].map((square) =>
    nameOf(inquiry.args[0], square, state.value.names),
  );
  if (moves === 0) return ", diameter 0.";
  return `, diameter ${figure(moves)}. No two ${connected ? "squares" : "squares of one component"} are further apart than ${first} and ${last}.`;
}

const sentence = computed((): string => {
  const inquiry = census.shown.value;
  if (inquiry?.status === "failed") return inquiry.message;
  if (inquiry?.status !== "answered") return "Counting the moves…";
  const [[board], { degrees, moves = 0, pieces }] = [inquiry.args, inquiry.result];
  const facts = [
    counted(
      degrees.reduce((sum, count) => sum + count),
      "square",
    ),
    counted(moves, "possible move"),
  ];
  if (pieces)
    facts.push(
      pieces[0] === 1
        ? "connected"
        : `${figure(pieces[0])} components (the largest has ${counted(pieces[1], "square")})`,
    );
  return `The graph of ${shapeOf(board)}${byPiece(board)}: ${facts.join(", ")}${ofDiameter()}`;
});

const FIGURES = { name: "Figures", Content: Figures };

export const mode: Mode = {
  exhibit,
  sentence,
  link: computed(() => ({ ...state.value.given })),
  pick: holdSquare,
  hasPlayer: false,
  aside: computed(() => (isBare.value ? undefined : FIGURES)),
  Offers,
  Controls,
};
