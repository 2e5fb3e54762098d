import type { JSX } from "preact";
import type { Symmetry } from "#whole";
import { query, resultOf } from "../../../engine/query";
import { workers } from "../../../engine/workers";
import { recordsOf } from "../../../model/historicTours";
import { counted, figure } from "../../../model/phrases";
import { state } from "../../../state/state";
import { Story } from "../../../widgets/Story";
import { shownExhibit } from "../shown";

const MOST_SUMS_SHOWN = 12;

const SYMMETRIES: Record<Symmetry, string> = {
  "left-right": "a left–right mirror",
  "top-bottom": "a top–bottom mirror",
  diagonal: "a diagonal mirror",
  antidiagonal: "the other diagonal mirror",
  "half-turn": "a half turn",
  "quarter-turn": "a quarter turn",
  "quarter-turn-back": "",
};

const examining = query(workers.whole, "tourFacts", () => {
  const { board, route } =
    (state.value.mode === "tour" && state.value.beside === "facts" && shownExhibit.value) || {};
  return board && route ? [board, route.trail] : undefined;
});

function sumsInWords(sums: number[]): string {
  if (new Set(sums).size === 1) return `all ${figure(sums[0])}`;
  return sums.length > MOST_SUMS_SHOWN
    ? `from ${figure(Math.min(...sums))} to ${figure(Math.max(...sums))}`
    : sums.map(figure).join("; ");
}

function Findings(): JSX.Element | null {
  const inquiry = examining.shown.value;
  const facts = resultOf(inquiry);
  if (inquiry?.status === "failed") return <p>{inquiry.message}</p>;
  if (!facts)
    return !inquiry || facts === null ? (
      <p>There is no whole tour on the board to examine.</p>
    ) : null;
  const symmetries = facts.symmetries.map((symmetry) => SYMMETRIES[symmetry]).filter(Boolean);
  return (
    <ul>
      <li>
        {facts.closed
          ? "Closed: its last square is a move from its first."
          : "Open: its ends are not a move apart."}
      </li>
      <li>
        {symmetries.length > 0
          ? `Symmetric: unchanged by ${symmetries.join(", and by ")}.`
          : "Not symmetric."}
      </li>
      <li>
        {facts.isSemiMagic ? "Semi-magic" : "Not semi-magic"}. The sums of the rows are{" "}
        {sumsInWords(facts.rowSums)}, and of the columns {sumsInWords(facts.colSums)}.
        {facts.diagonalSums &&
          ` The diagonals make ${facts.diagonalSums.map(figure).join(" and ")}.`}
      </li>
      <li>Its line has {counted(facts.crossings, "crossing")}.</li>
    </ul>
  );
}

export function Facts(): JSX.Element {
  const { board, route } = shownExhibit.value ?? {};
  const makers = board ? recordsOf(board, route?.trail.path) : [];
  const poets = makers.filter(({ verse }) => verse === state.value.verse);
  const records = poets.length > 0 ? poets : makers;
  return (
    <>
      {records.map((record) => (
        <Story key={record.id} record={record} />
      ))}
      <h2>This tour, examined</h2>
      <Findings />
    </>
  );
}
