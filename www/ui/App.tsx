import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { mode } from "../app/stage";
import { complaint, undo } from "../app/state";
import { CopyLink } from "../share/CopyLink";
import { BoardControls } from "./BoardControls";
import { More } from "./More";
import { Player } from "./Player";
import { Stage, ViewSwitch } from "./Stage";
import { Tabs } from "./Tabs";
import { enlarged } from "./View";

function onKey(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches("textarea, [type=text], [type=number]");
  if (event.key === "Escape") enlarged.value = undefined;
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && !isTyping) undo();
}

function Sentence(): JSX.Element {
  return (
    <p role="status" class={complaint.value ? "sentence complaint" : "sentence"}>
      {complaint.value ?? mode.value.sentence.value}
    </p>
  );
}

export function App(): JSX.Element {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const { Controls } = mode.value;
  return (
    <>
      <header>
        <h1>Turagapada</h1>
        <Tabs />
        <ViewSwitch />
      </header>
      <main data-enlarged={enlarged.value}>
        <BoardControls />
        <Stage />
        <Sentence />
        <div class="row actions">
          <Player />
          <Controls />
          <More />
          <CopyLink />
        </div>
      </main>
    </>
  );
}
