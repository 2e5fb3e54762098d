import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Loader } from "../engine/lazy";
import { isSame } from "../model/equality";
import { figure } from "../model/phrases";
import type { Stage } from "../stage/stage";
import { Action } from "../widgets/fields";
import { keepInView } from "../widgets/keepInView";
import { Lazy } from "../widgets/Lazy";
import type { Address } from "./address";

const loadQrCode = async () => (await import("./QrCode")).QrCode;

/** Chat and mail programs may cut a longer link. */
const LONGEST_SAFE_LINK = 2_000;

type Note = { copied: boolean; link: string };

/** A page that opens the link. */
function fileOf(link: string): string {
  const anchor = Object.assign(document.createElement("a"), {
    href: link,
    textContent: "Open the tour",
  });
  const page = `<!doctype html><meta charset="utf-8"><title>Turagapada</title>${anchor.outerHTML}`;
  return `data:text/html,${encodeURIComponent(`${page}<script>location.replace(document.links[0])</script>`)}`;
}

function Offers({
  link,
  loader,
  dismiss,
}: {
  link: string;
  loader: Loader;
  dismiss: () => void;
}): JSX.Element {
  const hasCode = useSignal(false);
  const showCode = (): void => {
    hasCode.value = true;
  };
  return (
    <span class="choices">
      {link.length > LONGEST_SAFE_LINK ? (
        <a download="tour.html" href={fileOf(link)}>
          Save it as a file
        </a>
      ) : null}
      <Action label="Show a QR code" onClick={showCode} />
      <Action label="Close" onClick={dismiss} />
      {hasCode.value && <Lazy loader={loader} load={loadQrCode} link={link} close={dismiss} />}
    </span>
  );
}

function Outcome({ copied, link }: Note): JSX.Element {
  if (copied)
    return (
      <>
        Copied.
        {link.length > LONGEST_SAFE_LINK &&
          ` This link has ${figure(link.length)} characters, and some programs cut a link so long.`}
      </>
    );
  return (
    <label class="stacked">
      The browser would not copy it. Copy it from here:
      <input readOnly value={link} ref={(field) => field?.select()} />
    </label>
  );
}

export function CopyLink({ stage, address }: { stage: Stage; address: Address }): JSX.Element {
  const isWanted = useSignal(false);
  const note = useSignal<Note>();
  const lastState = useRef(stage.store.state.peek());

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
    const link = isWanted.value && address.write();
    if (!link) return;
    isWanted.value = false;
    copy(link);
  });

  const dismiss = (): void => {
    note.value = undefined;
  };
  useSignalEffect(() => {
    if (!note.value) return;
    const dismissUnlessInside = ({ target }: Event): void => {
      if (!(target as Element).closest(".copied")) dismiss();
    };
    addEventListener("pointerdown", dismissUnlessInside);
    return () => removeEventListener("pointerdown", dismissUnlessInside);
  });

  // A note is about one link, and goes when the state moves on. The player may run meanwhile.
  useSignalEffect(() => {
    const now = stage.store.state.value;
    const { step, view } = now;
    if (!isSame({ ...lastState.current, step, view }, now)) dismiss();
    lastState.current = now;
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
        {note.value && (
          <span class="popup copied" ref={keepInView}>
            <Outcome {...note.value} />
            <Offers link={note.value.link} loader={stage.engine} dismiss={dismiss} />
          </span>
        )}
      </span>
    </span>
  );
}
