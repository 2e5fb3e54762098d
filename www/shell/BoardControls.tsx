import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { readSide } from "#wasm";
import { MAX_SIZE, SIZES, stopOf } from "../input/sizes";
import type { Stage } from "../stage/stage";
import { newBoard, resized } from "../state/resizing";
import type { State } from "../state/state";
import type { Store } from "../state/store";
import { IconButton } from "../widgets/IconButton";
import { PiecePicker } from "./PiecePicker";

function SizeSlider({ store: { state, change } }: { store: Store }): JSX.Element {
  const { rows, cols } = useComputed(() => state.value.board).value;
  const size = Math.max(rows, cols);
  const setSize = (side: number): void => change(newBoard(state.peek(), side, side), "size");
  // A drag's input arrives inside the frame, which has enough to do. Its last value is taken after that.
  const dragging = useRef<number | undefined>(undefined);
  const slide = (slider: HTMLInputElement): void => {
    const side = SIZES[slider.valueAsNumber - 1];
    clearTimeout(dragging.current);
    if (slider.matches(":active")) dragging.current = window.setTimeout(() => setSize(side));
    else setSize(side);
  };
  const grow = (by: number): void => {
    const grown = (side: number): number => Math.max(1, Math.min(side + by, MAX_SIZE));
    change(resized(state.peek(), grown(rows), grown(cols)), "size");
  };
  return (
    <div class="size">
      <label for="size">Board size</label>
      <IconButton shape="minus" label="Smaller" disabled={size <= 1} onClick={() => grow(-1)} />
      <input
        id="size"
        type="range"
        min={1}
        max={SIZES.length}
        value={stopOf(size)}
        aria-valuetext={`${rows} by ${cols}`}
        onInput={({ currentTarget }) => slide(currentTarget)}
      />
      <IconButton shape="plus" label="Larger" disabled={size >= MAX_SIZE} onClick={() => grow(1)} />
    </div>
  );
}

function SideField({
  store,
  label,
  side,
}: {
  store: Store;
  label: string;
  side: "rows" | "cols";
}): JSX.Element {
  const { state, change, attempt } = store;
  const field = useRef<HTMLInputElement>(null);
  const board = useComputed(() => state.value.board);
  const isRefused = useSignal(false);
  const typing = useRef<{ from: State; to: State } | undefined>(undefined);
  // What is being typed is left alone until the board changes.
  useSignalEffect(() => {
    const length = board.value[side];
    if (field.current && field.current.valueAsNumber !== length)
      field.current.value = String(length);
    isRefused.value = false;
  });

  /** On its way to 12 the field holds 1, so each length is cut from the board that typing began on. */
  function setLength(length: number): void {
    const from = typing.current?.to === state.peek() ? typing.current.from : state.peek();
    const [rows, cols] = side === "rows" ? [length, from.board.cols] : [from.board.rows, length];
    change(resized(from, rows, cols), side);
    typing.current = { from, to: state.peek() };
  }

  function take({ value, validity }: HTMLInputElement, isFinished: boolean): void {
    if (value === "" && !isFinished) return;
    isRefused.value = !attempt(() => {
      if (value === "") {
        throw new Error(
          `${label} ${validity.badInput ? "is not a number" : "is empty"}. Write a whole number from 1 to 1,000,000.`,
        );
      }
      const length = readSide(value);
      if (isFinished) typing.current = undefined;
      else setLength(length);
    });
  }

  return (
    <label>
      {label}
      <input
        ref={field}
        type="number"
        inputMode="numeric"
        min={1}
        max={MAX_SIZE}
        aria-invalid={isRefused.value}
        onInput={({ currentTarget }) => take(currentTarget, false)}
        onBlur={({ currentTarget }) => take(currentTarget, true)}
      />
    </label>
  );
}

export function BoardControls({ stage }: { stage: Stage }): JSX.Element {
  const { store, canUndo, undo } = stage;
  const { Conditions, ignoresSize, isBoardless } = stage.mode.value;
  const isFree = !stage.lock.value && !isBoardless;
  const hasSize = isFree && !ignoresSize?.value;
  return (
    <div class="row board-controls">
      {hasSize && <SizeSlider store={store} />}
      <div class="board-settings">
        {hasSize && <SideField store={store} label="Rows" side="rows" />}
        {hasSize && <SideField store={store} label="Columns" side="cols" />}
        {isFree && <PiecePicker store={store} />}
        {isFree && Conditions && <Conditions />}
        <span class="history">
          <IconButton shape="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
          <IconButton
            shape="redo"
            label="Redo"
            disabled={!store.canRedo.value}
            onClick={store.redo}
          />
        </span>
      </div>
    </div>
  );
}
