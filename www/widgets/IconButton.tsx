import type { JSX } from "preact";

/** Strokes in a box of 16 by 16. */
const SHAPES = {
  first: "M4 3v10M12 3 7 8l5 5",
  back: "M10.5 3l-5 5 5 5",
  forward: "M5.5 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  play: "M4.5 2.5v11L13.5 8z",
  pause: "M5.5 3v10M10.5 3v10",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
  fit: "M3.5 3.5h9v9h-9z",
  enlarge: "M9.5 2.5h4v4M13.5 2.5 9.5 6.5M6.5 13.5h-4v-4M2.5 13.5l4-4",
  shrink: "M13.5 6.5h-4v-4M13.5 2.5 9.5 6.5M2.5 9.5h4v4M2.5 13.5l4-4",
  redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
  undo: "M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
};

interface Props {
  shape: keyof typeof SHAPES;
  label: string;
  onClick: () => void;
  disabled?: boolean;
}

export function IconButton({ shape, label, onClick, disabled }: Props): JSX.Element {
  // A button that is truly disabled would drop the keyboard's focus as it reaches its limit.
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={SHAPES[shape]} />
      </svg>
    </button>
  );
}
