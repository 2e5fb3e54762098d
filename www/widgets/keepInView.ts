/** A `ref` for a panel: the page scrolls to show it, as it opens and as its content arrives. */
export function keepInView(panel: HTMLElement | null): (() => void) | undefined {
  if (!panel) return undefined;
  const observer = new ResizeObserver(() => panel.scrollIntoView({ block: "nearest" }));
  observer.observe(panel);
  return () => observer.disconnect();
}

/** On a phone, the button that changes the stage may be far below it. */
export function showStage(): void {
  document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
}
