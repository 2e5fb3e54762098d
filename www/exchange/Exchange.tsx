import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Stage } from "../stage/stage";
import { Awaited, Lazy } from "../widgets/Lazy";
import { Menu } from "../widgets/Menu";
import { bringFiles, createIntake, edit } from "./intake";

/** A text box is slow to lay out more than this. */
const MOST_CHARACTERS_SHOWN = 200_000;

const loadReading = () => import("./import");
const loadOtherReadings = async () => (await import("./import")).OtherReadings;
const loadExport = async () => (await import("./export/Export")).Export;

function Import({ stage, close }: { stage: Stage; close: () => void }): JSX.Element {
  const intake = stage.remember(createIntake);
  const box = useRef<HTMLTextAreaElement>(null);
  const code = stage.engine.lazy(loadReading);
  const [reading, error] = code instanceof Error ? [undefined, code] : [code];
  useEffect(() => {
    intake.gesture = Symbol();
    box.current?.focus();
  }, [intake]);
  const text = intake.texts.value?.sources[intake.chosen.value.source]?.text ?? "";
  const isLong = text.length > MOST_CHARACTERS_SHOWN;
  const type = (event: InputEvent & { currentTarget: HTMLTextAreaElement }): void => {
    const isPasted = event.inputType === "insertFromPaste" || (event.data?.length ?? 0) > 1;
    edit(intake, event.currentTarget.value, isLong || isPasted);
  };
  return (
    <>
      {reading && <reading.Results stage={stage} close={close} />}
      <label class="stacked">
        Tour or board
        <textarea
          ref={box}
          class="code"
          rows={9}
          wrap="off"
          spellcheck={false}
          placeholder={
            isLong
              ? "Your text is kept, but is too long to show."
              : "Paste a grid of steps, a list of moves, a drawing of a board, or FEN."
          }
          value={isLong ? "" : text}
          onInput={type}
        />
      </label>
      {reading ? (
        <reading.Corrections stage={stage} />
      ) : (
        <Awaited loader={stage.engine} error={error} />
      )}
      <div class="choices">
        <label class="file">
          Open a file…
          <input
            type="file"
            multiple
            onChange={({ currentTarget }) => {
              bringFiles(stage, [...(currentTarget.files ?? [])]);
              // So that the same files can be chosen again, once they are mended.
              currentTarget.value = "";
            }}
          />
        </label>
        <button type="button" class="primary" onClick={close}>
          Done
        </button>
      </div>
    </>
  );
}

/** Beside the sentence, while Import's own are out of sight. */
export function ReadingOffers({ stage }: { stage: Stage }): JSX.Element | null {
  const isImported = useComputed(() => stage.store.state.value.importNote !== undefined);
  return isImported.value && !stage.remember(createIntake).isOpen.value ? (
    <Lazy loader={stage.engine} load={loadOtherReadings} stage={stage} />
  ) : null;
}

export function Exchange({ stage }: { stage: Stage }): JSX.Element {
  return (
    <>
      {!stage.lock.value && (
        <Menu label="Import" isDialog isOpen={stage.remember(createIntake).isOpen}>
          {(close: () => void) => <Import stage={stage} close={close} />}
        </Menu>
      )}
      <Menu label="Export" isDialog>
        <Lazy loader={stage.engine} load={loadExport} stage={stage} />
      </Menu>
    </>
  );
}
