// Playing, pausing and stepping through the route on the stage.

import { computed, effect, type Signal, signal } from "@preact/signals";
import { visibleArea } from "../draw/camera";
import type { Display } from "./display";
import type { Viewport } from "./viewport";

const NARRATED_STEPS_PER_SECOND = 3;
const SLOWEST_STEPS_PER_SECOND = 5;
/** However many squares are in view, the knight covers them in about this time. */
const SECONDS_PER_VIEW = 20;

export interface Playback {
  isPlaying: Signal<boolean>;
  showStep: (step: number) => void;
  togglePlaying: () => void;
}

export function createPlayback(display: Display, viewport: Viewport): Playback {
  const { exhibit, knight, step, stepCount } = display;
  const { state, change } = display.store;
  const isPlaying = signal(false);
  const route = computed(() => exhibit.value?.route);

  function showStep(wanted: number): void {
    change({ step: wanted >= stepCount.peek() ? undefined : Math.max(1, wanted) });
  }

  function togglePlaying(): void {
    if (!isPlaying.peek() && step.peek() === stepCount.peek()) showStep(1);
    isPlaying.value = !isPlaying.peek();
  }

  function stepsPerSecond(): number {
    if (exhibit.peek()?.steps !== undefined) return NARRATED_STEPS_PER_SECOND;
    const [camera, board] = [viewport.camera.peek(), state.peek().board];
    const [, , rows, cols] = camera
      ? visibleArea(camera, board, 0)
      : [0, 0, board.rows, board.cols];
    return Math.max(SLOWEST_STEPS_PER_SECOND, (rows * cols) / SECONDS_PER_VIEW);
  }

  effect(() => {
    if (!isPlaying.value) return;
    let [before, owed] = [performance.now(), 0];
    const advance = (): void => {
      const now = performance.now();
      owed += ((now - before) / 1000) * stepsPerSecond();
      before = now;
      frame = requestAnimationFrame(advance);
      // A new question shows its whole answer, which ends the playing too.
      if (state.peek().step !== undefined && owed >= 1) showStep(step.peek() + Math.floor(owed));
      owed %= 1;
      if (state.peek().step === undefined) isPlaying.value = false;
    };
    let frame = requestAnimationFrame(advance);
    return () => cancelAnimationFrame(frame);
  });

  // A zoomed view follows the knight when it steps out of sight along the same route.
  let followed: unknown;
  effect(() => {
    const [square, isSameRoute] = [knight.value, followed === route.value];
    followed = route.value;
    const [{ view }, { board }] = [state.peek(), exhibit.peek() ?? state.peek()];
    const camera = viewport.camera.peek();
    if (!square || !isSameRoute || !view || !camera) return;
    const [top, left, rows, cols] = visibleArea(camera, board, -1);
    const [row, col] = square;
    if (row < top || row >= top + rows || col < left || col >= left + cols) {
      change({ view: [row, col, view[2]] });
    }
  });

  return { isPlaying, showStep, togglePlaying };
}
