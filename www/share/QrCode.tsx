import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { encode } from "uqr";
import { figure } from "../model/phrases";

/** What the largest code holds. */
const MOST_CHARACTERS = 2_953;

function Code({ link }: { link: string }): JSX.Element {
  if (link.length > MOST_CHARACTERS)
    return (
      <p>
        This link has {figure(link.length)} characters, and a QR code holds{" "}
        {figure(MOST_CHARACTERS)}. Try a smaller board.
      </p>
    );
  const { size, data } = encode(link, { border: 3 });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      role="img"
      aria-label="The link as a QR code"
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} />
    </svg>
  );
}

/** As large as the screen allows, for a class to scan. */
export function QrCode({ link, close }: { link: string; close: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="qr" aria-label="QR code" onClose={close}>
      <Code link={link} />
      <button type="button" onClick={() => dialog.current?.close()}>
        Close
      </button>
    </dialog>
  );
}
