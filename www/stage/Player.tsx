import type { JSX } from "preact";
import { figure } from "../model/phrases";
import { IconButton } from "../widgets/IconButton";
import type { Playback } from "./playback";
import type { Stage } from "./stage";

/** On a phone, a counter of so many steps takes a line of its own, as does one with a speed. */
const LEAST_LONG_COUNT = 10_000;

const SPEEDS = [0.25, 1, 4, 16, 100, 1_000, 10_000];

function Speed({ speed }: Pick<Playback, "speed">): JSX.Element {
  return (
    <select
      class="speed"
      aria-label="Speed"
      value={speed.value ?? 1}
      onChange={({ currentTarget }) => {
        speed.value = Number(currentTarget.value);
      }}
    >
      {SPEEDS.map((times) => (
        <option key={times} value={times}>
          {times < 1 ? "¼" : figure(times)}×
        </option>
      ))}
    </select>
  );
}

export function Player({ stage }: { stage: Stage }): JSX.Element {
  const { isPlaying, speed, showStep, togglePlaying } = stage.playback;
  const goTo = (step: number): void => {
    isPlaying.value = false;
    showStep(step);
  };
  const [step, length] = [stage.step.value, stage.stepCount.value];
  const [isAtFirst, isAtLast] = [step <= 1, step >= length];
  const first = stage.firstNumber.value;
  const [number, last] = [step + first - 1, length + first - 1];
  // A finished tour has no use for a speed until it is played.
  const hasSpeed = speed.value !== undefined || stage.exhibit.value?.steps !== undefined;
  return (
    <div class={hasSpeed || length >= LEAST_LONG_COUNT ? "player long" : "player"}>
      <IconButton shape="first" label="First step" disabled={isAtFirst} onClick={() => goTo(1)} />
      <IconButton
        shape="back"
        label="Previous step"
        disabled={isAtFirst}
        onClick={() => goTo(step - 1)}
      />
      <IconButton
        shape={isPlaying.value ? "pause" : "play"}
        label={isPlaying.value ? "Pause" : "Play"}
        disabled={length < 2}
        onClick={togglePlaying}
      />
      <IconButton
        shape="forward"
        label="Next step"
        disabled={isAtLast}
        onClick={() => goTo(step + 1)}
      />
      <IconButton shape="last" label="Last step" disabled={isAtLast} onClick={() => goTo(length)} />
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${figure(number)} of ${figure(last)}`}
        min={first}
        max={Math.max(first, last)}
        value={number}
        disabled={length < 2}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber + 1 - first)}
      />
      <span class="counter">
        {figure(number)}/<wbr />
        {figure(last)}
      </span>
      {hasSpeed && <Speed speed={speed} />}
    </div>
  );
}
