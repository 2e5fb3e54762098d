import { batch } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { type MoveOrder, movesFrom, type PackedBoard } from "#wasm";
import { resultOf } from "../../engine/query";
import { fullBoard, leaperOf } from "../../model/cells";
import { FixedEnds } from "../../stage/EndControls";
import { nextSeed } from "../../state/state";
import { Action, boundTo, Switch, Toggle } from "../../widgets/fields";
import { showStage } from "../../widgets/keepInView";
import { Stop } from "../../widgets/Stop";
import { askAnew } from "./own";
import { createTool, setEnds } from "./tools";
import type { Tour } from "./tour";

type Props = { tour: Tour };

export function Conditions({ tour }: Props): JSX.Element {
  return (
    <Toggle
      label="Closed tour"
      checked={tour.ends.value.closed === true}
      onChange={(closed) => setEnds(tour, { closed }, { symmetry: undefined })}
    />
  );
}

export function Tools({ tour }: Props): JSX.Element {
  return (
    <Switch
      label="A click sets"
      {...boundTo(tour.context.remember(createTool))}
      choices={{ start: "Start", end: "End", holes: "Holes" }}
    />
  );
}

function shuffledJumps(board: PackedBoard): MoveOrder {
  const reach = Math.max(...leaperOf(board));
  return movesFrom(fullBoard(2 * reach + 1, 2 * reach + 1, board.leaper), [reach, reach])
    .map((square) => ({ square, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ square: [row, col] }) => [row - reach, col - reach]);
}

export function Controls({ tour: { context, search, isWatching } }: Props): JSX.Element {
  const isImpossible = resultOf(search.shown.value)?.reason !== undefined;
  // A method has no chance in it, so only another move order makes it go another way.
  const another = (): void => {
    const now = context.state.peek();
    if (!isWatching.peek()) context.change(nextSeed(now));
    else context.attempt(() => askAnew(context, { moveOrder: shuffledJumps(now.board) }));
  };
  return <Action label="Another tour" onClick={another} disabled={isImpossible} />;
}

function countTours({ context, ends, pressedFor }: Tour): void {
  batch(() => {
    context.change({ own: { count: true, beside: undefined } });
    pressedFor.value = [context.state.peek().board, ends.peek()];
    context.chosenView.value = "aside";
  });
  showStage();
}

export function Offers({ tour, children }: Props & { children: ComponentChildren }): JSX.Element {
  const { context, search } = tour;
  const { moment, rescue, run, mapping, isForwarding, fastForward } = tour.watching;
  const { status, route } = resultOf(moment.value) ?? {};
  const isOpen = status === "unclosed" || (status === "found" && !route?.closed);
  // It keeps as much of the method's path as a closed tour can.
  const path = isOpen && rescue.value?.tour;
  const stopForwarding = (): void => {
    isForwarding.value = false;
  };
  if (isForwarding.value) return <Action label="Stop" onClick={stopForwarding} />;
  return (
    <>
      {status === "going" && <Action label="Fast-forward" onClick={fastForward} />}
      {path && (
        <Action
          label="Close it"
          onClick={() =>
            context.change({
              closed: true,
              tour: { trail: { path } },
              step: undefined,
              own: { method: undefined, horizon: undefined },
            })
          }
        />
      )}
      <FixedEnds context={context} free={(end) => setEnds(tour, { [end]: undefined })} />
      <Stop queries={[search, run, mapping]} />
      {children}
      <Action label="How many?" onClick={() => countTours(tour)} />
    </>
  );
}
