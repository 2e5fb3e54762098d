import type { ComponentChildren, JSX } from "preact";

export interface Row {
  cells: ComponentChildren[];
  isCurrent?: boolean;
  /** Makes the row a choice, by a button in its first cell. */
  choose?: () => void;
}

export function Table({ headings, rows }: { headings: string[]; rows: Row[] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cells: [first, ...others], isCurrent, choose }, row) => (
          // The button's own click comes up to the row.
          <tr
            key={row}
            aria-current={isCurrent || undefined}
            class={choose && "choice"}
            onClick={choose}
          >
            <th scope="row">{choose ? <button type="button">{first}</button> : first}</th>
            {others.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
