// Which step of the lessons the reader is at, and which tasks are done.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { exampleOf, RECORDS } from "../model/historicTours";
import { quoted } from "../model/phrases";
import { stateOf } from "../state/link";
import { chosenView, complaint, pointed, replace, state } from "../state/state";
import { STEPS, type Step, stepNamed } from "./lessons";
import { TASKS } from "./tasks";

export const current = computed(() => stepNamed(state.value.lesson ?? ""));
export const done = signal<ReadonlySet<string>>(new Set());

/** Where Learn opens again, after a visit to another tab. */
let latest = STEPS[0];

export function begin(step: Step): void {
  const record = RECORDS.find(({ id }) => id === step.example);
  const example = record && { ...exampleOf(record, "verse").settings, beside: undefined };
  latest = step;
  batch(() => {
    pointed.value = undefined;
    chosenView.value = step.show ?? "board";
    replace({
      ...stateOf(step.stage),
      ...example,
      script: state.peek().script,
      lesson: step.id,
    });
  });
}

effect(() => {
  const [{ mode, lesson }, step] = [state.value, current.value];
  if (mode !== "learn" && (step || !lesson)) return;
  untracked(() => begin(step ?? latest));
  if (lesson && !step)
    complaint.value = `There is no lesson step called ${quoted(lesson)}, so this is another.`;
});

effect(() => {
  const id = state.value.mode === "learn" ? undefined : current.value?.id;
  if (id && !done.value.has(id) && TASKS[id]()) done.value = new Set(done.peek()).add(id);
});
