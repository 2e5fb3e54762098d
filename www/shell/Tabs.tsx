import type { JSX } from "preact";
import { modesOnOffer, tab } from "../stage/stage";
import { enter } from "../state/tabs";

const TURNS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function onKey({ key, currentTarget }: KeyboardEvent): void {
  if (!(key in TURNS)) return;
  const modes = modesOnOffer.peek();
  const index =
    (modes.findIndex(({ id }) => id === tab.peek()) + TURNS[key] + modes.length) % modes.length;
  const next = (currentTarget as Element).children[index] as HTMLElement;
  next.focus();
  next.click();
}

export function Tabs(): JSX.Element {
  return (
    <div class="tabs" role="tablist" aria-label="Mode" onKeyDown={onKey}>
      {modesOnOffer.value.map((each) => (
        <button
          key={each.id}
          type="button"
          role="tab"
          aria-selected={each.id === tab.value}
          tabIndex={each.id === tab.value ? 0 : -1}
          onClick={() => enter(each.id)}
        >
          {each.name}
        </button>
      ))}
    </div>
  );
}
