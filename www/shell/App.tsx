import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { restarts } from "../engine/workers";
import { Exchange, ReadingOffers } from "../exchange/Exchange";
import { CopyLink } from "../share/CopyLink";
import { Player } from "../stage/Player";
import { exhibit, mode, tab } from "../stage/stage";
import { enlarged } from "../stage/View";
import { Stage } from "../stage/Views";
import { complaint, redo, state, undo } from "../state/state";
import { lazyComponent } from "../widgets/Lazy";
import { Menu } from "../widgets/Menu";
import { BoardControls } from "./BoardControls";
import { Examples } from "./ExampleMenu";
import { More } from "./More";
import { Tabs } from "./Tabs";

const Guide = lazyComponent(async () => (await import("./Guide")).Guide);
const Lesson = lazyComponent(async () => (await import("../learn/Lesson")).Lesson);

/** The state in which a worker last broke. The page says so until the user moves on. */
const brokenAt = computed(() => restarts.value > 0 && state.peek());
const afterword = computed(() =>
  brokenAt.value === state.value
    ? "The engine stopped, and was started again."
    : state.value.provenance?.words,
);
const hasSteps = computed(() => exhibit.value?.steps !== 0);

function onKey(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches("textarea, [type=text], [type=number]");
  if (event.key === "Escape") enlarged.value = undefined;
  if (!(event.ctrlKey || event.metaKey) || isTyping) return;
  const key = event.key.toLowerCase();
  if (key === "y" || (key === "z" && event.shiftKey)) redo();
  else if (key === "z") undo();
}

function Motto(): JSX.Element {
  return (
    <p class="motto">
      <span>The knight's tour:</span> visit every square exactly once.
    </p>
  );
}

function Sentence(): JSX.Element {
  return (
    <p role="status" tabIndex={0} class={complaint.value ? "sentence complaint" : "sentence"}>
      {complaint.value ?? [mode.value.sentence.value, afterword.value].join(" ").trim()}
    </p>
  );
}

export function App(): JSX.Element {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const { Controls, Offers, hasPlayer, isBoardless } = mode.value;
  return (
    <>
      <header>
        <h1>Turagapada</h1>
        <Tabs />
        <div class="header-menus">
          <Menu label="?" title="A short guide" isDialog>
            <Guide />
          </Menu>
          <Examples />
        </div>
      </header>
      <main data-enlarged={enlarged.value} data-boardless={isBoardless}>
        {tab.value === "learn" ? <Lesson /> : <Motto />}
        {!isBoardless && <BoardControls />}
        <Stage />
        <div class="verdict">
          <Sentence />
          <ReadingOffers />
          {Offers && <Offers />}
        </div>
        <div class="row actions">
          {hasPlayer && hasSteps.value && <Player />}
          {Controls && <Controls />}
          <span class="always">
            <More />
            <CopyLink />
            <Exchange />
          </span>
        </div>
      </main>
    </>
  );
}
