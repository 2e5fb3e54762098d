import { signal, useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { exportMoves, formatGraph, formatProblem, type TourFormat } from "#whole";
import { isGraphWanted } from "../../stage/graph";
import { exhibit, mode } from "../../stage/stage";
import { mustClose, state } from "../../state/state";
import { Action, boundTo, Choice, Switch } from "../../widgets/fields";
import { save } from "../../widgets/save";
import { pngFile, svgFile } from "./files";
import { pathOnStage, rearrange } from "./moves";
import { boardPicture, graphOnPaper, type Look } from "./pictures";
import { layOutWorksheet } from "./worksheet";

const MOST_SQUARES_PREVIEWED = 10_000;

const LOOKS: Record<Look, string> = {
  screen: "As on screen",
  lines: "Black line diagram",
  numbers: "Numbered grid",
};

const FORMATS: Record<TourFormat, string> = {
  algebraic: "Chess names: a1 b3 …",
  tuples: "Tuples: [(0, 0), …]",
  cells: "Square numbers: 1, 18, …",
  grid: "Grid of steps",
  csv: "Grid as CSV",
  json: "JSON",
  next: "nextR and nextF",
  syllables: "Someśvara’s syllables",
};

const OTHERS = {
  "matrix.txt": "Adjacency matrix",
  "edges.txt": "Edge list",
  "graph.dot": "Graph for Graphviz",
  "tour.smt2": "Question in SMT-LIB",
  "tour.cnf": "Question in DIMACS",
};

const part = signal("picture");
const view = signal("board");
const look = signal<Look>("screen");
const format = signal<TourFormat>("algebraic");
const other = signal<keyof typeof OTHERS>("matrix.txt");

type Doer = (job: () => unknown) => () => Promise<void>;

function named(suffix: string): string {
  const { rows, cols } = exhibit.peek()?.board ?? state.peek().board;
  return `turagapada-${rows}x${cols}${suffix}`;
}

function Picture({ doing }: { doing: Doer }): JSX.Element {
  const picture = (): ReturnType<typeof boardPicture> =>
    (view.peek() === "board" ? boardPicture : graphOnPaper)(look.peek());
  const name = (extension: string): string =>
    named(`${view.peek() === "board" ? "" : "-graph"}.${extension}`);
  return (
    <>
      <Choice label="Of" {...boundTo(view)} choices={{ board: "The board", graph: "The graph" }} />
      <Choice label="Style" {...boundTo(look)} choices={LOOKS} />
      <div class="choices">
        <Action
          label="Save SVG"
          onClick={doing(async () =>
            save(name("svg"), await svgFile(picture(), mode.peek().sentence.peek())),
          )}
        />
        <Action
          label="Save PNG"
          onClick={doing(async () => save(name("png"), await pngFile(picture())))}
        />
      </div>
    </>
  );
}

function movesText(): string {
  return exportMoves(exhibit.peek()?.board ?? state.peek().board, pathOnStage(), format.peek());
}

function Moves({ doing }: { doing: Doer }): JSX.Element {
  const preview = useComputed((): [text: string, note?: string] => {
    if (format.value && (exhibit.value?.route?.length ?? 0) > MOST_SQUARES_PREVIEWED)
      return ["", "This is too long to show. Save it instead."];
    try {
      return [movesText()];
    } catch (error) {
      return ["", (error as Error).message];
    }
  });
  const extension = format.value === "csv" || format.value === "json" ? format.value : "txt";
  return (
    <>
      <Choice label="Format" {...boundTo(format)} choices={FORMATS} />
      <textarea
        class="code"
        readOnly
        rows={8}
        wrap={preview.value[0].includes("\n") ? "off" : "soft"}
        aria-label="The moves"
        value={preview.value[0]}
        placeholder={preview.value[1]}
      />
      <div class="choices">
        <Action
          label="Copy"
          onClick={doing(() => navigator.clipboard.writeText(movesText()).then(() => "Copied."))}
        />
        <Action
          label="Save"
          onClick={doing(() => save(named(`.${extension}`), `${movesText()}\n`))}
        />
      </div>
    </>
  );
}

function otherText(): string {
  const { board, start, end } = state.peek();
  const ends = { closed: mustClose.peek(), start, end };
  return {
    "matrix.txt": () => formatGraph(board, "matrix"),
    "edges.txt": () => formatGraph(board, "edges"),
    "graph.dot": () => formatGraph(board, "dot"),
    "tour.smt2": () => formatProblem(board, "smtlib", ends),
    "tour.cnf": () => formatProblem(board, "dimacs", ends),
  }[other.peek()]();
}

function More({ doing }: { doing: Doer }): JSX.Element {
  const printSheet = (): void => {
    layOutWorksheet();
    print();
  };
  return (
    <>
      <Choice label="File" {...boundTo(other)} choices={OTHERS} />
      <div class="choices">
        <Action label="Save" onClick={doing(() => save(named(`-${other.peek()}`), otherText()))} />
        <Action label="Print a worksheet" onClick={doing(printSheet)} />
      </div>
    </>
  );
}

export function Export(): JSX.Element {
  const note = useSignal<{ text: string; isFault?: boolean }>();
  useEffect(() => {
    isGraphWanted.value = true;
    return () => {
      isGraphWanted.value = false;
    };
  }, []);
  const doing: Doer = (job) => async () => {
    try {
      const said = await job();
      note.value = typeof said === "string" ? { text: said } : undefined;
    } catch (error) {
      note.value = { text: (error as Error).message, isFault: true };
    }
  };
  const Part = { picture: Picture, moves: Moves }[part.value] ?? More;
  return (
    <>
      <Switch
        label="What to export"
        {...boundTo(part)}
        choices={{ picture: "Picture", moves: "Moves", more: "More" }}
      />
      <Part doing={doing} />
      {part.value !== "more" &&
        exhibit.value?.route &&
        !mode.value.hasOwnPaths &&
        !exhibit.value.overlay && (
          <div class="choices first">
            <span class="note">First:</span>
            <Action label="Rotate" onClick={doing(() => rearrange("quarter-turn"))} />
            <Action label="Reflect" onClick={doing(() => rearrange("left-right"))} />
            <Action label="Reverse" onClick={doing(() => rearrange("reverse"))} />
          </div>
        )}
      <p class={note.value?.isFault ? "complaint" : "note"} aria-live="polite">
        {note.value?.text}
      </p>
    </>
  );
}
