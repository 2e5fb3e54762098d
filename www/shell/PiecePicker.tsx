import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { leaperName, namedLeapers, readLeaper } from "#wasm";
import { leaperOf } from "../model/cells";
import type { Store } from "../state/store";

const OTHER = "other";

/** A leaper by name, or by its two numbers. */
export function PiecePicker({ store: { state, change, attempt } }: { store: Store }): JSX.Element {
  const leaper = leaperOf(useComputed(() => state.value.board).value);
  const wantsNumbers = useSignal(false);
  const [names, name] = [namedLeapers(), leaperName(leaper)];
  const hasNumbers = wantsNumbers.value || !names.includes(name);

  function setLeaper(text: string, gesture?: string): void {
    attempt(() => change({ board: { ...state.peek().board, leaper: readLeaper(text) } }, gesture));
  }

  function choose(choice: string): void {
    wantsNumbers.value = choice === OTHER;
    if (choice !== OTHER) setLeaper(choice);
  }

  function type(side: number, text: string): void {
    wantsNumbers.value = true;
    if (text !== "")
      setLeaper(leaper.map((old, index) => (index === side ? text : old)).join(), "leaper");
  }

  return (
    <span class="piece">
      <select
        aria-label="Piece"
        value={hasNumbers ? OTHER : name}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {names.map((each) => (
          <option key={each} value={each}>
            {each[0].toUpperCase() + each.slice(1)}
          </option>
        ))}
        <option value={OTHER}>Other…</option>
      </select>
      {hasNumbers &&
        ["r", "s"].map((label, side) => (
          <label key={label}>
            {label}
            <input
              type="number"
              min={0}
              value={leaper[side]}
              onInput={({ currentTarget }) => type(side, currentTarget.value)}
            />
          </label>
        ))}
    </span>
  );
}
