// Labelled inputs.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

/** The `value` and `onChange` of a field that a signal holds. */
export function boundTo<T>(held: Signal<T>): { value: T; onChange: (value: T) => void } {
  return {
    value: held.value,
    onChange: (value) => {
      held.value = value;
    },
  };
}

interface Field<T> {
  label: string;
  onChange: (value: T) => void;
}

export function Toggle({
  label,
  checked,
  onChange,
}: Field<boolean> & { checked: boolean }): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function Choice<T extends string>(
  props: Field<T> & { value: T; choices: Record<T, string> },
): JSX.Element {
  const { label, value, choices, onChange } = props;
  return (
    <label>
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as T)}>
        {Object.entries<string>(choices).map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A row of choices, of which one is on. */
export function Switch<T extends string>(
  props: Field<T> & { value: T; choices: Record<T, string> },
): JSX.Element {
  const { label, value, choices, onChange } = props;
  return (
    <fieldset class="switch" aria-label={label}>
      {Object.entries<string>(choices).map(([choice, name]) => (
        <label key={choice}>
          <input
            type="radio"
            name={label}
            value={choice}
            checked={value === choice}
            onChange={() => onChange(choice as T)}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

export function Action({
  label,
  onClick,
  disabled,
}: {
  label: string;
  onClick: () => void;
  disabled?: boolean;
}): JSX.Element {
  return (
    <button type="button" onClick={onClick} disabled={disabled}>
      {label}
    </button>
  );
}
