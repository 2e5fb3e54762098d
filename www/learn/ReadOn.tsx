import { useSignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Tells a reader who has scrolled away from the lesson that its task is done, and leads back. */
export function ReadOn({ lesson }: { lesson: RefObject<HTMLElement | null> }): JSX.Element | null {
  const isOutOfSight = useSignal(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      isOutOfSight.value = entries.at(-1)?.isIntersecting === false;
    });
    if (lesson.current) observer.observe(lesson.current);
    return () => observer.disconnect();
  }, [lesson]);
  return isOutOfSight.value ? (
    <button type="button" class="primary read-on" onClick={() => lesson.current?.scrollIntoView()}>
      Done: read on
    </button>
  ) : null;
}
