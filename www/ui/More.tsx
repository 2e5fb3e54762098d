import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Naming } from "#wasm";
import { change, state } from "../app/state";
import { Menu } from "./Menu";

const NAMINGS: Record<Naming, string> = {
  algebraic: "a1, as in chess",
  coordinates: "(row, col), from 0",
  numbers: "1, 2, 3…, by rows",
};

export function More(): JSX.Element {
  const names = useComputed(() => state.value.names);
  return (
    <Menu label="More">
      <label>
        Square names
        <select
          value={names.value}
          onChange={({ currentTarget }) => change({ names: currentTarget.value as Naming })}
        >
          {Object.entries(NAMINGS).map(([naming, example]) => (
            <option key={naming} value={naming}>
              {example}
            </option>
          ))}
        </select>
      </label>
    </Menu>
  );
}
