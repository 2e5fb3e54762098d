// Play mode's own state.

import { cellOf, isSameBoard } from "../../model/cells";
import type { Link } from "../../model/link";
import type { Context, Settings } from "../../stage/mode";
import { isSameQuestion } from "../../state/state";

/** `path` is the squares that have been played. */
export type Own = Pick<Link, "path" | "challenge" | "counts" | "graph">;
export type PlayContext = Context<Own>;

export const settings: Settings<Own> = {
  linked: ["challenge", "counts", "graph"],
  refit: (own, was, now) => {
    const { board, start, seed } = now;
    const fits =
      was && isSameBoard(was.board, board) && (!start || own.path?.[0] === cellOf(board, start));
    const isSameTask = isSameQuestion(was && { ...was, seed }, now);
    return {
      ...own,
      path: fits ? own.path : undefined,
      challenge: isSameTask ? own.challenge : undefined,
    };
  },
};
