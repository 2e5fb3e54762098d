// Reading the user's texts, and putting the chosen one on the stage as it is typed.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Corrections, Imported } from "#whole";
import { workers } from "../../engine/workers";
import { stateOf } from "../../state/link";
import {
  attempt,
  complaint,
  depart,
  INITIAL,
  type Provenance,
  replace,
  type State,
  state,
} from "../../state/state";
import { chosen, intake } from "../intake";

/** A whole address of this site or of a copy, or the part after its "#". */
const LINK = /^\s*(\S*#(kt|size|mode|lesson)=\S*|kt=\S*)\s*$/;

export type Finding = Partial<Imported>;

/** A class has one board and one piece, but each program has its own symbols. */
const shared = signal<Corrections>({});
const holeBySource = signal<Record<number, string | undefined>>({});
const shown = signal<Provenance>();

/** For each source: its tours, or else its board, or else why it was refused. */
export const findings = signal<Finding[][]>([]);
export const imported = computed((): Finding | undefined => {
  const own = findings.value[chosen.value.source];
  return own?.[chosen.value.tour] ?? own?.[0];
});
export const isOnStage = computed(() => state.value.provenance === shown.value);
export const corrections = computed(
  (): Corrections => ({ ...shared.value, hole: holeBySource.value[chosen.value.source] }),
);

export function correct(changes: Corrections): void {
  const { hole, ...others } = { ...corrections.peek(), ...changes };
  batch(() => {
    shared.value = others;
    holeBySource.value = { ...holeBySource.peek(), [chosen.peek().source]: hole };
  });
}

export function choose(source: number, tour: number): void {
  depart();
  batch(() => {
    chosen.value = { source, tour };
    show();
  });
}

function settingsOf({ path, start, targets }: Finding): Partial<State> {
  if (path) return { given: { path } };
  if (targets) return { mode: "journeys", start, targets };
  // A bare board suits the mode that is open.
  const { mode, closed } = state.peek();
  return { mode: mode === "dodecahedron" ? INITIAL.mode : mode, closed, start };
}

function show(): void {
  const finding = imported.peek() ?? {};
  const { board, words, flaw = "", verdict, fault, assumed, suspects = [] } = finding;
  if (!board) {
    complaint.value = words;
    return;
  }
  const condition = assumed && !fault ? `${verdict}.` : undefined;
  shown.value = { condition, words: `${flaw} Read as ${words}.`.trim(), suspects };
  const { names } = state.peek();
  replace({ ...INITIAL, names, board, ...settingsOf(finding), provenance: shown.peek() });
}

function refusal(words: string): Finding[] {
  return [{ words, verdict: "Not read", fault: words }];
}

function receive(results: Finding[][]): void {
  batch(() => {
    findings.value = results;
    show();
  });
}

effect(() => {
  if (!intake.value?.isNew) return;
  shared.value = {};
  holeBySource.value = {};
  findings.value = [];
});

effect(() => {
  const [sources, holes] = [intake.value?.sources ?? [], holeBySource.value];
  const texts = sources.map(({ text }, at): [string, Corrections] => [
    text,
    { ...shared.value, hole: holes[at] },
  ]);
  const only = sources.length > 1 ? undefined : (sources[0]?.text ?? "");
  const isLink = only !== undefined && only.length < 2_100_000 && LINK.test(only);
  if (isLink || (only?.trim() === "" && !sources[0]?.name)) {
    findings.value = [];
    if (isLink) untracked(() => attempt(() => replace(stateOf(only))));
    return;
  }
  return workers.import.call("importTexts", [texts, state.peek().names], {
    done: (results) =>
      receive(sources.map(({ failure }, at) => (failure ? refusal(failure) : results[at]))),
    failed: (words) => receive(sources.map(() => refusal(words))),
  });
});
