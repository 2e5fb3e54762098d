import type { JSX } from "preact";
import { figure } from "../model/phrases";
import { IconButton } from "../widgets/IconButton";
import type { Stage } from "./stage";

/** On a phone, a counter of so many steps takes a line of its own. */
const LEAST_LONG_COUNT = 10_000;

export function Player({ stage }: { stage: Stage }): JSX.Element {
  const { isPlaying, showStep, togglePlaying } = stage.playback;
  const goTo = (step: number): void => {
    isPlaying.value = false;
    showStep(step);
  };
  const [step, length] = [stage.step.value, stage.stepCount.value];
  const [isAtFirst, isAtLast] = [step <= 1, step >= length];
  return (
    <div class={length >= LEAST_LONG_COUNT ? "player long" : "player"}>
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
        aria-valuetext={`${figure(step)} of ${figure(length)}`}
        min={1}
        max={Math.max(1, length)}
        value={step}
        disabled={length < 2}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
      <span class="counter">
        {figure(step)}/<wbr />
        {figure(length)}
      </span>
    </div>
  );
}
