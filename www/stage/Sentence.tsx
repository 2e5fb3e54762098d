import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { shownImportNote } from "../state/state";
import type { Stage } from "./stage";

/** Says what is on screen, what is being worked on, or why the last input was refused. */
export function Sentence({ stage: { store, engine, mode } }: { stage: Stage }): JSX.Element {
  const { state, complaint } = store;
  // The page says that a worker broke until the user moves on.
  const brokenAt = useComputed(() => engine.restarts.value > 0 && state.peek());
  const text = useComputed(() => {
    const { condition, words } = shownImportNote(state.value) ?? {};
    const afterword =
      brokenAt.value === state.value ? "The engine stopped, and was started again." : words;
    return complaint.value ?? [condition, mode.value.sentence.value, afterword].join(" ").trim();
  });
  return (
    <p role="status" tabIndex={0} class={complaint.value ? "sentence complaint" : "sentence"}>
      {text}
    </p>
  );
}
