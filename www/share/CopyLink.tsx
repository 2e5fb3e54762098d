import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { mode } from "../app/stage";
import { writeAddress } from "./address";

const NOTE_MS = 2500;

type Note = { copied: boolean; link: string };

export function CopyLink(): JSX.Element {
  const isWanted = useSignal(false);
  const note = useSignal<Note>();

  async function copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      note.value = { copied: true, link };
    } catch {
      note.value = { copied: false, link };
    }
  }

  // A click just after a change waits for the answer, which the link must hold.
  useSignalEffect(() => {
    const link = isWanted.value && mode.value.link.value && writeAddress();
    if (!link) return;
    isWanted.value = false;
    copy(link);
  });

  const dismiss = (): void => {
    note.value = undefined;
  };
  useSignalEffect(() => {
    if (!note.value?.copied) return;
    const timer = setTimeout(dismiss, NOTE_MS);
    return () => clearTimeout(timer);
  });

  const want = (): void => {
    isWanted.value = true;
  };
  return (
    <span class="anchor">
      <button type="button" class="primary" onClick={want}>
        Copy link
      </button>
      <span aria-live="polite">
        {note.value?.copied && <span class="popup">Copied.</span>}
        {note.value?.copied === false && (
          <label class="popup">
            The browser would not copy it. Copy it from here:
            <input
              readOnly
              value={note.value.link}
              ref={(field) => field?.select()}
              onBlur={dismiss}
            />
          </label>
        )}
      </span>
    </span>
  );
}
