import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Writing } from "#wasm";
import { doubled, type HistoricTour } from "#whole";
import { exampleOf, HISTORY } from "../../model/historicTours";
import { sizeOf } from "../../model/phrases";
import { showExample } from "../../shell/examples";
import { change, checkpoint, complaint, state } from "../../state/state";
import { Action, Choice, Toggle } from "../../widgets/fields";
import { Story } from "../../widgets/Story";
import { clear, setSeeking, showDoubled, typeSecondVerse, typeVerse } from "./composing";
import { poem, recital, record } from "./poem";

const POETS = {
  rudrata: "Rudraṭa",
  ratnakara: "Ratnākara",
  somesvara: "Someśvara",
  desika: "Deśika",
};

const WRITINGS: Record<Writing, string> = {
  sanskrit: "Sanskrit, in IAST or Devanagari",
  "harvard-kyoto": "Sanskrit, in Harvard-Kyoto",
  letters: "Any language, by letter",
  words: "Any language, by word",
};

function Poets(): JSX.Element {
  return (
    <div class="choices">
      {HISTORY.filter(({ id }) => id in POETS).map((each) => (
        <button
          key={each.id}
          type="button"
          aria-pressed={each === record.value}
          onClick={() => showExample(exampleOf(each, "verse"))}
        >
          {POETS[each.id as keyof typeof POETS]}
        </button>
      ))}
      <Action label="Your own" onClick={clear} />
    </div>
  );
}

function Mnemonic({ record: { verse, reading, mnemonic } }: { record: HistoricTour }): JSX.Element {
  const show = (isOn: boolean): void => {
    checkpoint();
    change(isOn ? { verse: mnemonic, reading: undefined } : { verse, reading });
  };
  return (
    <Toggle label="Namisādhu’s mnemonic" checked={state.value.verse === mnemonic} onChange={show} />
  );
}

function Doubling(): JSX.Element | null {
  const { board, path } = poem.value;
  const whole =
    path &&
    2 * board.rows === board.cols &&
    board.holes.length === 0 &&
    !recital.value?.misfit &&
    doubled(board, path);
  if (!whole) return null;
  const copy =
    whole.symmetry === "half-turn"
      ? "turned half round"
      : whole.symmetry
        ? "reflected"
        : "shifted down";
  return (
    <p>
      A copy of this path, {copy}, carries it on to {whole.closed ? "a closed" : "an open"} tour of{" "}
      {sizeOf({ rows: board.cols, cols: board.cols })}.{" "}
      <Action label="Double it" onClick={() => showDoubled(whole)} />
    </p>
  );
}

/** What is being typed is left as it is, though the engine would write it otherwise. */
function VerseField({
  label,
  text,
  onType,
}: {
  label: string;
  text: string;
  onType: (text: string) => void;
}): JSX.Element {
  const draft = useSignal<string>();
  const type = (typed?: string): void => {
    draft.value = typed;
    if (typed !== undefined) onType(typed);
  };
  return (
    <label class="stacked">
      {label}
      <textarea
        class="verse"
        rows={Math.max(4, Math.min(8, state.value.board.rows))}
        autocapitalize="off"
        spellcheck={false}
        placeholder="Type here. _ leaves a square blank."
        value={draft.value ?? text}
        onFocus={checkpoint}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => complaint.peek() ?? type()}
      />
    </label>
  );
}

function Settings(): JSX.Element {
  const { reading, writing = "sanskrit", alike = false } = state.value;
  return (
    <div class="choices">
      <Choice
        label="Text"
        value={writing}
        choices={WRITINGS}
        onChange={(chosen) => change({ writing: chosen === "sanskrit" ? undefined : chosen })}
      />
      <Toggle
        label="Find the tour that joins them"
        checked={reading !== undefined}
        onChange={setSeeking}
      />
      <Toggle
        label="Reads the same both ways"
        checked={alike}
        onChange={(isOn) => change({ alike: isOn || undefined })}
      />
      {record.value?.mnemonic && <Mnemonic record={record.value} />}
    </div>
  );
}

export function Desk(): JSX.Element {
  const { verse, reading, lesson } = state.value;
  // A lesson's task needs the settings, which a phone would have far out of sight.
  const isLesson = lesson !== undefined;
  return (
    <>
      {isLesson && <Settings />}
      <Poets />
      {record.value && <Story record={record.value} />}
      <Doubling />
      <div class="side-by-side">
        <VerseField
          label="The verse on the board"
          text={verse ?? recital.value?.verseText ?? ""}
          onType={typeVerse}
        />
        <VerseField
          label="The second verse"
          text={reading ?? recital.value?.stepsText ?? ""}
          onType={typeSecondVerse}
        />
      </div>
      {!isLesson && <Settings />}
    </>
  );
}
