import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { depart, state } from "../state/state";
import { lazyComponent } from "../widgets/Lazy";
import { Menu } from "../widgets/Menu";
import { bringFiles, chosen, edit, intake, isImportOpen } from "./intake";

/** A text box is slow to lay out more than this. */
const MOST_CHARACTERS_SHOWN = 200_000;

const Results = lazyComponent(async () => (await import("./import")).Results);
const Corrections = lazyComponent(async () => (await import("./import")).Corrections);
const OtherReadings = lazyComponent(async () => (await import("./import")).OtherReadings);
const Export = lazyComponent(async () => (await import("./export/Export")).Export);

function Import({ close }: { close: () => void }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    depart();
    box.current?.focus();
  }, []);
  const text = intake.value?.sources[chosen.value.source]?.text ?? "";
  const isLong = text.length > MOST_CHARACTERS_SHOWN;
  const type = (event: InputEvent & { currentTarget: HTMLTextAreaElement }): void => {
    const isPasted = event.inputType === "insertFromPaste" || (event.data?.length ?? 0) > 1;
    edit(event.currentTarget.value, isLong || isPasted);
  };
  return (
    <>
      {intake.value && <Results close={close} />}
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
      <Corrections />
      <div class="choices">
        <label class="file">
          Open a file…
          <input
            type="file"
            multiple
            onChange={({ currentTarget }) => {
              bringFiles([...(currentTarget.files ?? [])]);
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
export function ReadingOffers(): JSX.Element | null {
  return state.value.provenance && !isImportOpen.value ? <OtherReadings /> : null;
}

export function Exchange(): JSX.Element {
  return (
    <>
      <Menu label="Import" isDialog isOpen={isImportOpen}>
        {(close: () => void) => <Import close={close} />}
      </Menu>
      <Menu label="Export" isDialog>
        <Export />
      </Menu>
    </>
  );
}
