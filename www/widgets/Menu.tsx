import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { keepInView } from "./keepInView";

interface Props {
  label: string;
  /** Says more than a short label can. */
  title?: string;
  /** For a panel that something else opens too. */
  isOpen?: Signal<boolean>;
  /** A dialog has a job of its own, where a menu only has choices. */
  isDialog?: boolean;
  /** As a function, it is given the way to close the panel. */
  children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

/** A button that opens a small panel. Escape, or a press elsewhere, closes it. */
export function Menu({ label, title, isDialog, children, ...props }: Props): JSX.Element {
  const own = useSignal(false);
  const isOpen = props.isOpen ?? own;
  const anchor = useRef<HTMLDivElement>(null);
  const close = (): void => {
    if (anchor.current?.contains(document.activeElement))
      anchor.current.querySelector("button")?.focus();
    isOpen.value = false;
  };
  useEffect(() => {
    const closeUnlessInside = (event: Event): void => {
      // A shortcut such as Paste is not a press elsewhere.
      const { key, ctrlKey, metaKey } = event as KeyboardEvent;
      const isElsewhere = !anchor.current?.contains(event.target as Node) && !ctrlKey && !metaKey;
      if (key === "Escape" || isElsewhere) close();
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, closeUnlessInside, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  const content = isOpen.value && (typeof children === "function" ? children(close) : children);
  return (
    <div class="anchor" ref={anchor}>
      <button
        type="button"
        class={isDialog ? undefined : "menu"}
        title={title}
        aria-haspopup={isDialog ? "dialog" : undefined}
        aria-expanded={isOpen.value}
        onClick={toggle}
      >
        {label}
      </button>
      {content &&
        (isDialog ? (
          <dialog open class="popup" aria-label={title ?? label} tabIndex={0} ref={keepInView}>
            {content}
          </dialog>
        ) : (
          <div class="popup" ref={keepInView}>
            {content}
          </div>
        ))}
    </div>
  );
}
