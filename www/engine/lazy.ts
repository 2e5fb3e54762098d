// Code that is fetched, with the whole engine, when it is first wanted.

import { type Signal, signal } from "@preact/signals";

export interface Loader {
  /**
   * Follows a load as a signal: nothing at first, and then the code or an error. The function
   * names the load, so it must be the same one at each call.
   */
  lazy: <T>(fetchCode: () => Promise<T>) => T | Error | undefined;
  /** Tries every failed load again. One lost connection can fail several. */
  retry: () => void;
}

type FetchCode = () => Promise<unknown>;

export function createLoader(startWholeEngine: () => Promise<void>): Loader {
  const loads = new Map<FetchCode, Signal<unknown>>();
  let starting: Promise<void> | undefined;

  async function load(fetchCode: FetchCode, code: Signal<unknown>): Promise<void> {
    try {
      starting ??= startWholeEngine().catch((error: unknown) => {
        starting = undefined;
        throw error;
      });
      code.value = (await Promise.all([fetchCode(), starting]))[0];
    } catch (error) {
      // A browser may remember a script that failed until the page is reloaded.
      code.value = new Error(
        `This part could not be loaded (${(error as Error).message}). Try again, or reload: the address keeps your board.`,
      );
    }
  }

  return {
    lazy<T>(fetchCode: () => Promise<T>): T | Error | undefined {
      const code = loads.get(fetchCode) ?? signal<unknown>();
      if (!loads.has(fetchCode)) {
        loads.set(fetchCode, code);
        load(fetchCode, code);
      }
      return code.value as T | Error | undefined;
    },
    retry(): void {
      for (const [fetchCode, code] of loads) {
        if (!(code.peek() instanceof Error)) continue;
        code.value = undefined;
        load(fetchCode, code);
      }
    },
  };
}
