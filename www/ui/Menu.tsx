import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** As a function, it is given the way to close the panel. */
  children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

/** A button that opens a small panel. Escape, or a press elsewhere, closes it. */
export function Menu({ label, children }: Props): JSX.Element {
  const isOpen = useSignal(false);
  const anchor = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const close = (event: Event): void => {
      const isInside = anchor.current?.contains(event.target as Node);
      const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
      if (isEscape && isInside) anchor.current?.querySelector("button")?.focus();
      if (isEscape || !isInside) isOpen.value = false;
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, close, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return (
    <div class="anchor" ref={anchor}>
      <button type="button" class="menu" aria-expanded={isOpen.value} onClick={toggle}>
        {label}
      </button>
      {isOpen.value && (
        <div class="popup panel">
          {typeof children === "function" ? children(toggle) : children}
        </div>
      )}
    </div>
  );
}
