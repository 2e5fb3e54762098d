import type { JSX } from "preact";
import { DEGREES, inkOnDegree } from "../draw/palette";

/** A degree, as the graph's nodes show it. */
export function Degree({ degree }: { degree: number }): JSX.Element {
  const style = { background: DEGREES[degree], color: inkOnDegree(degree) };
  return (
    <span class="degree" style={style}>
      {degree}
    </span>
  );
}
