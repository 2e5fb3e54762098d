// Pointing, clicking and dragging on a canvas, with a mouse, a pen or one finger.

import type { Point } from "../draw/scene";

/** A press that strays further than this many pixels is a drag. */
const TREMOR = 6;
/** A finger that rests this long before it moves is no swipe. */
const HOLD_MS = 250;

export interface Gestures {
  /** With no point, the pointer has left. */
  hover: (point?: Point) => void;
  click: (point: Point) => void;
  /** What a drag from this point does at each move, if it is not for panning. */
  grab: (point: Point) => ((point: Point) => void) | undefined;
  /** Whether there is so much to grab that a quick swipe up or down is left to scroll the page. */
  yieldsToSwipe?: () => boolean;
}

interface Press {
  from: Point;
  time: number;
  hasStrayed: boolean;
  drag?: (point: Point) => void;
}

function isSwipe({ from, time }: Press, [x, y]: Point, event: PointerEvent): boolean {
  const isUpright = Math.abs(y - from[1]) > Math.abs(x - from[0]);
  return event.pointerType === "touch" && isUpright && event.timeStamp - time < HOLD_MS;
}

export function followPointer(canvas: HTMLCanvasElement, gestures: Gestures): () => void {
  let press: Press | undefined;
  const listening = new AbortController();
  const on = (
    type: `pointer${"down" | "move" | "up" | "cancel" | "leave"}`,
    handle: (point: Point, event: PointerEvent) => void,
  ): void =>
    canvas.addEventListener(type, (event) => handle([event.offsetX, event.offsetY], event), {
      signal: listening.signal,
    });

  // A move arrives within a frame's task. Dragging waits for a task of its own, to keep that one short.
  const dragsDue: (() => void)[] = [];
  const catchUp = (): void => {
    for (const drag of dragsDue.splice(0)) drag();
  };

  on("pointerdown", (from, event) => {
    // A second finger makes it a pinch.
    press =
      event.isPrimary && event.button === 0
        ? {
            from,
            time: event.timeStamp,
            hasStrayed: false,
            drag: event.shiftKey ? undefined : gestures.grab(from),
          }
        : undefined;
    if (press) canvas.setPointerCapture(event.pointerId);
  });
  on("pointermove", (point, event) => {
    if (press) {
      const distance = Math.hypot(point[0] - press.from[0], point[1] - press.from[1]);
      if (!press.hasStrayed && distance > TREMOR) {
        press.hasStrayed = true;
        if (gestures.yieldsToSwipe?.() && isSwipe(press, point, event)) press.drag = undefined;
      }
      const { hasStrayed, drag } = press;
      if (hasStrayed && drag) {
        dragsDue.push(() => drag(point));
        setTimeout(catchUp);
      }
    }
    // What was pointed at before a drag is no longer what the hand is about.
    if (event.pointerType !== "touch") gestures.hover(press?.hasStrayed ? undefined : point);
  });
  on("pointerup", () => {
    catchUp();
    if (press && !press.hasStrayed) gestures.click(press.from);
    press = undefined;
  });
  on("pointercancel", () => {
    press = undefined;
  });
  on("pointerleave", () => gestures.hover());
  // The browser scrolls the page with any touch that is not claimed here, or by the zoom.
  const claim = (event: TouchEvent): void => {
    const isDragging = press?.drag && (press.hasStrayed || !gestures.yieldsToSwipe?.());
    if (isDragging && event.cancelable) event.preventDefault();
  };
  canvas.addEventListener("touchmove", claim, { passive: false, signal: listening.signal });
  return () => listening.abort();
}
