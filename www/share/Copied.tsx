// What Copy link says, and offers next.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { figure } from "../model/phrases";
import { Action } from "../widgets/fields";
import { QrCode } from "./QrCode";

/** Chat and mail programs may cut a longer link. */
const LONGEST_SAFE_LINK = 2_000;

export type Note = { copied: boolean; link: string };

/** A page that opens the link. */
function fileOf(link: string): string {
  const anchor = Object.assign(document.createElement("a"), {
    href: link,
    textContent: "Open the tour",
  });
  const page = `<!doctype html><meta charset="utf-8"><title>Turagapada</title>${anchor.outerHTML}`;
  return `data:text/html,${encodeURIComponent(`${page}<script>location.replace(document.links[0])</script>`)}`;
}

function Offers({ link, dismiss }: { link: string; dismiss: () => void }): JSX.Element {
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
      {hasCode.value && <QrCode link={link} close={dismiss} />}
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

export function Copied({ note, dismiss }: { note: Note; dismiss: () => void }): JSX.Element {
  return (
    <>
      <Outcome {...note} />
      <Offers link={note.link} dismiss={dismiss} />
    </>
  );
}
