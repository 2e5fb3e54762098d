// A question to a worker that is asked afresh whenever the signals it reads change.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Progress } from "#wasm";
import { steady } from "../app/steady";
import type { Arguments, Job, Outcome } from "./jobs";
import type { EngineWorker } from "./workers";

/** Work that takes longer than this shows its progress. */
const SLOW_MS = 200;

export type Inquiry<J extends Job> = { args: Arguments<J> } & (
  | { status: "asked" | "stopped" }
  | { status: "slow"; progress?: Progress }
  | { status: "answered"; result: Outcome<J> }
  | { status: "failed"; message: string }
);

export interface Query<J extends Job> {
  /** Absent while there is nothing to ask. */
  inquiry: ReadonlySignal<Inquiry<J> | undefined>;
  stop: () => void;
}

/** New arguments cancel the old call, so an answer is always to the present question. */
export function query<J extends Job>(
  worker: EngineWorker,
  job: J,
  question: () => Arguments<J> | undefined,
): Query<J> {
  const inquiry = signal<Inquiry<J>>();
  const asked = steady(question);
  let cancel = (): void => {};
  effect(() => {
    const args = asked.value;
    inquiry.value = args && { args, status: "asked" };
    if (!args) return;
    let progress: Progress | undefined;
    const ticker = setInterval(() => {
      inquiry.value = { args, status: "slow", progress };
    }, SLOW_MS);
    const end = (outcome: Inquiry<J>): void => {
      clearInterval(ticker);
      inquiry.value = outcome;
    };
    const cancelCall = worker.call(job, args, {
      done: (result) => end({ args, status: "answered", result }),
      failed: (message) => end({ args, status: "failed", message }),
      progress: (latest) => {
        progress = latest;
      },
    });
    cancel = () => {
      clearInterval(ticker);
      cancelCall();
    };
    return cancel;
  });
  const stop = (): void => {
    const now = inquiry.peek();
    if (now?.status !== "asked" && now?.status !== "slow") return;
    cancel();
    inquiry.value = { args: now.args, status: "stopped" };
  };
  return { inquiry, stop };
}

export function resultOf<T>(inquiry: { status: string; result?: T } | undefined): T | undefined {
  return inquiry?.result;
}
