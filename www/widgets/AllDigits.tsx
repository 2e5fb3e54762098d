import type { JSX } from "preact";
import { inFull, isLong } from "../model/bigCounts";
import { Menu } from "./Menu";

/** Offers the exact figure where the sentence has rounded it. */
export function AllDigits({ count }: { count?: bigint }): JSX.Element | null {
  if (count === undefined || !isLong(count)) return null;
  return (
    <Menu label="All digits">
      {() => (
        <textarea readOnly rows={8} cols={40} aria-label="The exact number" value={inFull(count)} />
      )}
    </Menu>
  );
}
