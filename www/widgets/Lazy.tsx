import type { FunctionComponent, JSX } from "preact";
import type { Loader } from "../engine/lazy";
import { Action } from "./fields";

export function TryAgain({ loader }: { loader: Loader }): JSX.Element {
  return <Action label="Try again" onClick={loader.retry} />;
}

/** Stands in for code that is on its way, or that has failed to come. */
export function Awaited({ loader, error }: { loader: Loader; error?: Error }): JSX.Element {
  return error ? (
    <p class="complaint">
      {error.message} <TryAgain loader={loader} />
    </p>
  ) : (
    <p class="note">Loading…</p>
  );
}

/** A component whose code is fetched when it is first shown. It gets the other props. */
export function Lazy<P extends object>({
  loader,
  load,
  needsWhole,
  ...props
}: {
  loader: Loader;
  load: () => Promise<FunctionComponent<P>>;
  needsWhole?: boolean;
} & NoInfer<P>): JSX.Element {
  const Component = loader.lazy(load, needsWhole);
  if (!Component || Component instanceof Error)
    return <Awaited loader={loader} error={Component} />;
  return <Component {...(props as P)} />;
}
