// The page as it prints: the empty board and its graph, and the answer on a sheet of its own.

import { checkTour, type PackedBoard, type PathOptions, tour } from "#whole";
import { PALETTES } from "../../draw/palette";
import { cellOf } from "../../model/cells";
import { isSame } from "../../model/equality";
import { byPiece, shapeOf } from "../../model/phrases";
import { endsInWords } from "../../stage/ends";
import { graphPicture } from "../../stage/graph";
import { exhibit } from "../../stage/stage";
import { mustClose, state } from "../../state/state";
import { inlineSvg } from "./files";
import { boardPicture, graphOnPaper } from "./pictures";
import { escaped } from "./svgPen";

const NO_PATH = { path: new Uint32Array(), closed: false };
const TIME_TO_SOLVE_MS = 2000;

/** The tour on the stage if it answers the question, and otherwise the solver's. */
function answerTo(board: PackedBoard, ends: PathOptions): string[] {
  const shown = exhibit.peek()?.route?.trail.path;
  const verdict = shown && !ends.start && !ends.end ? checkTour(board, shown) : undefined;
  const answer =
    shown && verdict?.valid && (verdict.closed || !ends.closed)
      ? ({ status: "found", path: shown, closed: verdict.closed } as const)
      : tour(board, {
          ...ends,
          seed: state.peek().seed,
          names: state.peek().names,
          timeLimitMs: TIME_TO_SOLVE_MS,
        });
  if (answer.status === "found")
    return (["numbers", "lines"] as const).map((look) =>
      inlineSvg(boardPicture(look, answer), "The answer"),
    );
  if (answer.status !== "impossible") return ["<p>The solver has not settled this one.</p>"];
  const isPictured = state.peek().mode === "tour" && !state.peek().given;
  const reason = { ...boardPicture("screen"), palette: PALETTES.light };
  return [
    `<p>It cannot be done. ${escaped(answer.reason.message)}</p>`,
    isPictured ? inlineSvg(reason, "The reason") : "",
  ];
}

function sheets(): string {
  const { board, start, end, names, challenge } = state.peek();
  const ends = { closed: mustClose.peek(), start, end };
  if (!isSame(exhibit.peek()?.board, board))
    throw new Error("A worksheet needs a board on the stage. Choose Tour or Play.");
  const title = `A ${ends.closed ? "closed " : ""}tour of ${shapeOf(board)}${byPiece(board)}${endsInWords(board, ends, names)}`;
  const begun = start ? { ...NO_PATH, path: Uint32Array.of(cellOf(board, start)) } : NO_PATH;
  const question = [
    `<h1>${escaped(title)}</h1>`,
    `<p>Number the squares in the order of your moves, visiting each exactly once${ends.closed ? ", and finish one move from the start" : ""}. If that cannot be done, say why. In the graph, a line joins two squares that are a move apart.</p>`,
    inlineSvg(boardPicture("numbers", begun), "The empty board"),
    graphPicture.peek() ? inlineSvg(graphOnPaper("lines", NO_PATH), "Its graph") : "",
  ];
  const pages = challenge
    ? [question]
    : [question, ["<h1>The answer</h1>", ...answerTo(board, ends)]];
  return pages.map((parts) => `<section>${parts.join("")}</section>`).join("");
}

/** Throws if the board is too large for one. */
export function layOutWorksheet(): void {
  document.querySelector(".worksheet")?.remove();
  const sheet = Object.assign(document.createElement("div"), {
    className: "worksheet",
    innerHTML: sheets(),
  });
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
}
