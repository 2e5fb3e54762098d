// What a click or a drag does in Journeys mode.

import { signal } from "@preact/signals";
import { requireTargets, type Square } from "#wasm";
import { isSame } from "../../model/equality";
import { holeBrush, isHole, isTakenAsHole } from "../../stage/holes";
import { ask, attempt, checkpoint, state } from "../../state/state";
import { seen } from "./endless";
import { firstSquare, stops, topicName } from "./topic";

export const tool = signal<"start" | "targets" | "holes">("targets");

export function isOnBoard(name = topicName.peek()): boolean {
  return name === "routes" || name === "collecting";
}

/** Once its squares are edited, a fitted journey is one like any other. */
export function setStops([start, ...targets]: Square[]): void {
  attempt(() => {
    requireTargets(targets);
    // The square that a journey starts from by default is no choice to carry into other modes.
    const isDefault = !state.peek().start && isSame(start, firstSquare(state.peek()));
    ask({
      start: isDefault ? undefined : start,
      targets: targets.length > 0 ? targets : undefined,
      end: undefined,
      to: undefined,
      fit: undefined,
    });
  });
}

/** A click on a target takes it away. */
export function pick(square: Square): void {
  const origin = seen.peek()?.from;
  if (origin) {
    checkpoint();
    ask({ to: [square[0] - origin[0], square[1] - origin[1]] });
  }
  if (!isOnBoard()) return;
  if (tool.peek() === "holes") unfit();
  if (isTakenAsHole(square, tool.peek() === "holes")) return;
  const [start = square, ...targets] = stops.peek();
  const others = targets.filter((target) => !isSame(target, square));
  checkpoint();
  if (tool.peek() === "start" || isSame(square, start)) setStops([square, ...others]);
  else setStops([start, ...others, ...(others.length < targets.length ? [] : [square])]);
}

function unfit(): void {
  if (state.peek().fit) setStops(stops.peek());
}

/** The start and the targets can be dragged. */
export function brush(from: Square): ((squares: Square[]) => void) | undefined {
  if (!isOnBoard()) return undefined;
  if (tool.peek() === "holes") {
    const paint = holeBrush(from);
    return (squares) => {
      unfit();
      paint(squares);
    };
  }
  const held = stops.peek().findIndex((stop) => isSame(stop, from));
  if (held < 0) return undefined;
  let hasBegun = false;
  return (squares) => {
    const to = squares.at(-1);
    if (!to || isHole(to) || stops.peek().some((stop) => isSame(stop, to))) return;
    if (!hasBegun) checkpoint();
    hasBegun = true;
    setStops(stops.peek().map((stop, index) => (index === held ? to : stop)));
  };
}
