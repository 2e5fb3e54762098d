import type { JSX } from "preact";
import type { HistoricTour } from "#whole";

/** Who made a historic tour, and how we know. */
export function Story({
  record: { title, author, date, work, note, source },
}: {
  record: HistoricTour;
}): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <p>{note}</p>
      <p class="note">
        {author}, {work}, {date}.{source && ` After ${source}.`}
      </p>
    </>
  );
}
