// Tour mode's own state.

import { leaperOf } from "../../model/cells";
import type { Link } from "../../model/link";
import type { Context, Settings } from "../../stage/mode";

const LINKED = ["symmetry", "method", "moveOrder", "horizon", "map", "count", "beside"] as const;

export type Own = Pick<Link, (typeof LINKED)[number]>;
export type TourContext = Context<Own>;

export const settings: Settings<Own> = {
  linked: LINKED,
  refit: (own, _, { board }) => {
    const [[r, s], [down = 0, right = 0] = []] = [leaperOf(board), own.moveOrder?.[0]];
    const isSamePiece =
      Math.abs(down * right) === r * s && Math.abs(down) + Math.abs(right) === r + s;
    return { ...own, horizon: undefined, moveOrder: isSamePiece ? own.moveOrder : undefined };
  },
};

/** Changes how the tour is found, so that the one on screen no longer stands. */
export function askAnew({ change }: TourContext, own: Own, gesture?: string): void {
  change({ tour: undefined, step: undefined, own: { horizon: undefined, ...own } }, gesture);
}
