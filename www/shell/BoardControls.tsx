import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { readSide } from "#wasm";
import { MAX_SIZE, SIZES, stopOf } from "../input/sizes";
import {
  ask,
  attempt,
  canRedo,
  canUndo,
  checkpoint,
  mustClose,
  redo,
  resize,
  state,
  undo,
} from "../state/state";
import { Toggle } from "../widgets/fields";
import { IconButton } from "../widgets/IconButton";
import { PiecePicker } from "./PiecePicker";

/** Input that comes within this time of the last is one gesture, for Undo. */
const GESTURE_GAP_MS = 1000;
let lastResized = -Infinity;

function resizeUndoably(rows: number, cols: number): void {
  if (performance.now() - lastResized > GESTURE_GAP_MS) checkpoint();
  lastResized = performance.now();
  resize(rows, cols);
}

function SizeSlider(): JSX.Element {
  const { rows, cols } = useComputed(() => state.value.board).value;
  const size = Math.max(rows, cols);
  const setSize = (side: number): void => resizeUndoably(side, side);
  return (
    <div class="size">
      <label for="size">Board size</label>
      <IconButton
        shape="minus"
        label="Smaller"
        disabled={size <= 1}
        onClick={() => setSize(Math.min(size - 1, MAX_SIZE))}
      />
      <input
        id="size"
        type="range"
        min={1}
        max={SIZES.length}
        value={stopOf(size)}
        aria-valuetext={`${rows} by ${cols}`}
        onInput={({ currentTarget }) => setSize(SIZES[currentTarget.valueAsNumber - 1])}
      />
      <IconButton
        shape="plus"
        label="Larger"
        disabled={size >= MAX_SIZE}
        onClick={() => setSize(size + 1)}
      />
    </div>
  );
}

function SideField({ label, side }: { label: string; side: "rows" | "cols" }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const board = useComputed(() => state.value.board);
  const isRefused = useSignal(false);
  // What is being typed is left alone until the board changes.
  useSignalEffect(() => {
    const length = board.value[side];
    if (field.current && field.current.valueAsNumber !== length)
      field.current.value = String(length);
    isRefused.value = false;
  });

  function take({ value, validity }: HTMLInputElement, isFinished: boolean): void {
    if (value === "" && !isFinished) return;
    isRefused.value = !attempt(() => {
      if (value === "") {
        throw new Error(
          `${label} ${validity.badInput ? "is not a number" : "is empty"}. Write a whole number from 1 to 1,000,000.`,
        );
      }
      const resized = { ...board.peek(), [side]: readSide(value) };
      if (!isFinished) resizeUndoably(resized.rows, resized.cols);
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

function setClosed(closed: boolean): void {
  checkpoint();
  ask({ closed, symmetry: undefined });
}

export function BoardControls(): JSX.Element {
  return (
    <div class="row board-controls">
      <SizeSlider />
      <div class="board-settings">
        <SideField label="Rows" side="rows" />
        <SideField label="Columns" side="cols" />
        <PiecePicker />
        <Toggle label="Closed tour" checked={mustClose.value} onChange={setClosed} />
        <span class="history">
          <IconButton shape="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
          <IconButton shape="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
        </span>
      </div>
    </div>
  );
}
