import type { JSX } from "preact";
import { type Example, showExample } from "./examples";

export function ExampleList({
  examples,
  close,
}: {
  examples: Example[];
  close: () => void;
}): JSX.Element {
  const choose = (example: Example): void => {
    showExample(example);
    close();
  };
  return (
    <>
      {examples.map((example) => (
        <button key={example.title} type="button" class="entry" onClick={() => choose(example)}>
          {example.title} {example.detail && <span class="note">{example.detail}</span>}
        </button>
      ))}
    </>
  );
}
