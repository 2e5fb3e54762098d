// What a click or a drag on the board does in Journeys mode.

import { type Signal, signal } from "@preact/signals";
import { requireTargets, type Square } from "#wasm";
import { isSame } from "../../model/equality";
import { holeBrush, isHole, refusesHole } from "../../stage/holes";
import { firstSquare, type Journeys } from "./topic";

export function createTool(): Signal<"start" | "targets" | "holes"> {
  return signal("targets");
}

/** Once its squares are edited, a fitted journey is one like any other. */
export function setStops(
  { context, ask }: Journeys,
  [start, ...targets]: Square[],
  drag?: symbol,
): void {
  context.attempt(() => {
    requireTargets(targets);
    const now = context.state.peek();
    // The square that a journey starts from by default is no choice to carry into other modes.
    const isDefault = !now.start && isSame(start, firstSquare(now.board));
    const chosen = {
      start: isDefault ? undefined : start,
      targets: targets.length > 0 ? targets : undefined,
      // With no targets, the end would stand in for one.
      end: targets.length > 0 && !isSame(start, now.end) ? now.end : undefined,
    };
    ask({ to: undefined, fit: undefined }, chosen, drag);
  });
}

/** A click on a target takes it away. */
export function pick(journeys: Journeys, square: Square): void {
  const tool = journeys.context.remember(createTool).peek();
  if (tool === "holes") brush(journeys, square)?.([square]);
  if (tool === "holes" || refusesHole(journeys.context, square)) return;
  const [start = square, ...targets] = journeys.stops.peek();
  const others = targets.filter((target) => !isSame(target, square));
  if (tool === "start" || isSame(square, start)) setStops(journeys, [square, ...others]);
  else setStops(journeys, [start, ...others, ...(others.length < targets.length ? [] : [square])]);
}

/** The start and the targets can be dragged. */
export function brush(journeys: Journeys, from: Square): ((squares: Square[]) => void) | undefined {
  const [{ context, stops }, drag] = [journeys, Symbol()];
  if (context.remember(createTool).peek() === "holes") {
    const paint = holeBrush(context, from, drag);
    return (squares) => {
      if (context.own.peek().fit) setStops(journeys, stops.peek(), drag);
      paint(squares);
    };
  }
  const held = stops.peek().findIndex((stop) => isSame(stop, from));
  if (held < 0) return undefined;
  return (squares) => {
    const to = squares.at(-1);
    if (
      !to ||
      isHole(context.state.peek().board, to) ||
      stops.peek().some((stop) => isSame(stop, to))
    )
      return;
    setStops(
      journeys,
      stops.peek().map((stop, index) => (index === held ? to : stop)),
      drag,
    );
  };
}
