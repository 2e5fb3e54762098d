import type { JSX } from "preact";
import type { Job } from "../engine/jobs";
import type { Query } from "../engine/query";

/** Appears while any of these queries is slow. */
export function Stop({
  queries,
}: {
  queries: Pick<Query<Job>, "stop" | "isSlow">[];
}): JSX.Element | null {
  const slow = queries.filter(({ isSlow }) => isSlow.value);
  const stop = (): void => {
    for (const query of slow) query.stop();
  };
  return slow.length === 0 ? null : (
    <button type="button" onClick={stop}>
      Stop
    </button>
  );
}
