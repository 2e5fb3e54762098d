// The shortest journeys that end where they began. The player goes through them.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { leaperName } from "#wasm";
import type { Circuit } from "#whole";
import { resultOf } from "../../engine/query";
import { counted, figure } from "../../model/phrases";
import { Table } from "../../widgets/Table";
import { cornersOf, ridesExhibit } from "./rides";
import { Thumbnail } from "./Thumbnail";
import type { Journeys, Topic } from "./topic";

const WORDS: Record<Circuit["kind"], [name: string, what: string]> = {
  switchback: ["Switchback", "shortest closed journey, out and back,"],
  square: ["Square", "square, which retraces no move,"],
  diamond: ["Diamond", "diamond, which retraces no move,"],
  lozenge: ["Lozenge", "lozenge, which retraces no move,"],
  unopposed: ["No opposite moves", "shortest closed journey with no two opposite moves"],
  triangle: ["Three rides", "shortest closed journey of just three rides, a right triangle,"],
};

function lengthsOf({ rides }: Circuit): string {
  return rides
    .map(({ times }) => times)
    .sort((a, b) => a - b)
    .map(figure)
    .join(", ");
}

export function openCircuits({ context, topicName, leaper }: Journeys): Topic {
  const {
    state,
    change,
    query,
    engine: { workers },
  } = context;
  const asking = query(workers.whole, "circuits", () =>
    topicName.value === "circuits" ? [leaper.value] : undefined,
  );
  const all = computed(() => resultOf(asking.shown.value) ?? []);
  const chosen = computed(() =>
    all.value.at(Math.max(1, Math.min(all.value.length, state.value.step ?? Infinity)) - 1),
  );
  const name = computed(() => leaperName(asking.shown.value?.args[0]));

  const sentence = computed((): string => {
    if (!chosen.value) return "Finding the closed journeys…";
    const { kind, moves } = chosen.value;
    const rides =
      kind === "triangle" || kind === "unopposed" ? `, in rides of ${lengthsOf(chosen.value)}` : "";
    return `The ${name.value}’s ${WORDS[kind][1]} has ${counted(moves, "move")}${rides}.`;
  });

  function Content(): JSX.Element {
    const rows = all.value.map((circuit, index) => ({
      cells: [
        WORDS[circuit.kind][0],
        figure(circuit.moves),
        lengthsOf(circuit),
        <Thumbnail key="picture" squares={cornersOf(circuit.rides, [0, 0])} />,
      ],
      isCurrent: circuit === chosen.value,
      choose: () => change({ step: index + 1 }),
    }));
    return (
      <>
        <h2>The {name.value}’s shortest closed journeys</h2>
        <Table headings={["Journey", "Moves", "Rides", "Shape"]} rows={rows} />
        {all.value.length === 2 && (
          <p>
            This leaper has only two directions, at right angles, so every closed journey has
            opposite moves, and none has three rides.
          </p>
        )}
        <p>
          Jelliss asks whether the knight’s figures hold for every leaper. The shapes do, but not
          the numbers. For 0 &lt; r &lt; s, any three directions include two at right angles, so the
          triangle is always a right one, with rides of s² − r², 2rs and s² + r² divided by their
          common factor. Choose another piece to compare.
        </p>
        <p class="note">After G. P. Jelliss, “Shortest Journeys”.</p>
      </>
    );
  }

  return {
    exhibit: computed(() => {
      const piece = asking.shown.value?.args[0];
      return (
        chosen.value &&
        piece && { ...ridesExhibit(chosen.value.rides, piece), steps: all.value.length }
      );
    }),
    sentence,
    aside: { name: "Table", Content },
  };
}
