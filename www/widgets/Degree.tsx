import type { JSX } from "preact";
import { inkOnDegree, PALETTES } from "../draw/palette";
import { theme } from "../stage/screen";

/** A degree, as the graph's nodes show it. */
export function Degree({ degree }: { degree: number }): JSX.Element {
  const style = { background: PALETTES[theme.value].degrees[degree], color: inkOnDegree(degree) };
  return (
    <span class="degree" style={style}>
      {degree}
    </span>
  );
}
