// Code that is fetched, with the whole engine, when it is first wanted.

import { signal } from "@preact/signals";
import { startWholeEngine } from "./start";

/** The loads that have failed. One lost connection can fail several. */
const failedLoads: (() => void)[] = [];

export function fetchAgain(): void {
  for (const load of failedLoads.splice(0)) load();
}

/** Whoever calls the result follows it as a signal: nothing at first, and then the code or an error. */
export function lazy<T>(fetchCode: () => Promise<T>): () => T | Error | undefined {
  const code = signal<T | Error>();
  let isAsked = false;
  const load = async (): Promise<void> => {
    try {
      // Queries begin as soon as their code runs, so the engine comes first.
      await startWholeEngine();
      code.value = await fetchCode();
    } catch (error) {
      // A browser may remember a script that failed until the page is reloaded.
      code.value = new Error(
        `This part could not be loaded (${(error as Error).message}). Try again, or reload: the address keeps your board.`,
      );
      failedLoads.push(() => {
        code.value = undefined;
        load();
      });
    }
  };
  return () => {
    if (!isAsked) load();
    isAsked = true;
    return code.value;
  };
}
