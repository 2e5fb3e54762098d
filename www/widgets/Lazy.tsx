import type { FunctionComponent, JSX } from "preact";
import { fetchAgain, lazy } from "../engine/lazy";
import { Action } from "./fields";

export function TryAgain(): JSX.Element {
  return <Action label="Try again" onClick={fetchAgain} />;
}

/** A component whose code is fetched when it is first shown. */
export function lazyComponent<P extends object>(
  fetchCode: () => Promise<FunctionComponent<P>>,
): FunctionComponent<P> {
  const code = lazy(fetchCode);
  return (props: P): JSX.Element => {
    const Component = code();
    if (Component instanceof Error)
      return (
        <p class="complaint">
          {Component.message} <TryAgain />
        </p>
      );
    return Component ? <Component {...props} /> : <p class="note">Loading…</p>;
  };
}
