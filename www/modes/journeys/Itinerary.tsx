// Beside the endless board: the offset to type, the rides, and the smallest board.

import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Offset, openLink } from "#wasm";
import { type FittedJourney, type Formula, type Journey, maxSurveySquares } from "#whole";
import { type Inquiry, resultOf } from "../../engine/query";
import { fullBoard } from "../../model/cells";
import { counted, figure, offsetName, quoted, signed, sizeOf } from "../../model/phrases";
import { NOTHING_CHOSEN } from "../../stage/ends";
import { Action } from "../../widgets/fields";
import { Table } from "../../widgets/Table";
import type { Journeys } from "./topic";

type Props = { journeys: Journeys };

function OffsetField({
  journeys,
  label,
  axis,
}: Props & { label: string; axis: number }): JSX.Element {
  const { context, destination, ask } = journeys;
  const field = useRef<HTMLInputElement>(null);
  // What is being typed is left alone until the target changes.
  useSignalEffect(() => {
    const part = destination.value[axis];
    if (field.current && field.current.valueAsNumber !== part) field.current.value = String(part);
  });
  function take({ value, valueAsNumber }: HTMLInputElement): void {
    if (Number.isNaN(valueAsNumber)) return;
    const typed = destination.peek().map((part, index) => (index === axis ? valueAsNumber : part));
    try {
      // An offset is read by the same rule as in a link, but refused in the field's own words.
      ask({ to: openLink(`to=${typed}`).to }, {}, label);
    } catch {
      context.refuse(
        `${label} must be a whole number, up to a million million either way, not ${quoted(value)}.`,
      );
    }
  }
  return (
    <label>
      {label}
      <input
        ref={field}
        class="long"
        type="number"
        onInput={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}

export function OffsetFields({ journeys }: Props): JSX.Element {
  return (
    <div class="row">
      <OffsetField journeys={journeys} label="Down" axis={0} />
      <OffsetField journeys={journeys} label="Right" axis={1} />
    </div>
  );
}

/** "2A + C − D" */
export function chainName({ counts }: Journey): string {
  const terms = counts.flatMap((times, index) =>
    times === 0
      ? []
      : `${times < 0 ? "−" : "+"} ${Math.abs(times) === 1 ? "" : figure(Math.abs(times))}${"ABCD"[index]}`,
  );
  return terms.join(" ").replace(/^\+ /, "").replace(/^− /, "−") || "0";
}

/** "A = (1, 2), B = …" */
export function directionsOf(piece: [number, number]): string {
  const [r, s] = [Math.min(...piece), Math.max(...piece)];
  return `A = (${r}, ${s}), B = (${s}, ${r}), C = (${s}, ${signed(-r)}) and D = (${r}, ${signed(-s)})`;
}

/** Whether journeys can be drawn on so large a board. */
export function canFit({ rows, cols }: FittedJourney): boolean {
  return rows * cols <= maxSurveySquares();
}

/** Makes a journey's smallest board the board, where it can be shrunk. */
export function fitOnto(
  { leaper, ask }: Journeys,
  { rows, cols, route }: FittedJourney,
  to: Offset,
): void {
  const board = fullBoard(rows, cols, leaper.peek());
  ask(
    { to, fit: route?.first, exhibit: undefined },
    { ...NOTHING_CHOSEN, board, isNewBoard: true },
  );
}

function ofFormula({ family, formula, moves }: Formula): string {
  return `Jelliss’s formula for the ${family} is ${formula}, which gives ${moves === undefined ? "no journey" : counted(moves, "move")} here.`;
}

function SmallestBoard({
  journeys,
  inquiry,
}: Props & { inquiry?: Inquiry<"fitJourney"> }): JSX.Element | null {
  if (inquiry?.status === "failed") return <p>{inquiry.message}</p>;
  if (inquiry?.status === "slow") return <p>Looking for the smallest board…</p>;
  const fitted = resultOf(inquiry);
  if (!inquiry || !fitted) return null;
  return (
    <>
      <p>
        The smallest board that holds a shortest journey is {sizeOf(fitted)}. On any smaller one it
        is longer, or impossible.
      </p>
      {canFit(fitted) && (
        <Action
          label="Fit it on that board"
          onClick={() => fitOnto(journeys, fitted, inquiry.args[1])}
        />
      )}
    </>
  );
}

export function Itinerary({
  journeys,
  inquiry,
  fitting,
}: Props & { inquiry?: Inquiry<"endlessJourney">; fitting?: Inquiry<"fitJourney"> }): JSX.Element {
  const { journey, formula } = resultOf(inquiry) ?? {};
  return (
    <>
      <h2>The target, from the start</h2>
      <OffsetFields journeys={journeys} />
      {inquiry && journey && journey.moves > 0 && (
        <>
          <h2>One shortest journey, in any order</h2>
          <Table
            headings={["Jump", "Times"]}
            rows={journey.rides.map(({ jump, times }) => ({
              cells: [offsetName(jump), figure(times)],
            }))}
          />
          <p>
            That is {chainName(journey)}, where {directionsOf(inquiry.args[0])}.
          </p>
          {formula && <p>{ofFormula(formula)}</p>}
          <h2>Its smallest board</h2>
          <SmallestBoard journeys={journeys} inquiry={fitting} />
        </>
      )}
    </>
  );
}
