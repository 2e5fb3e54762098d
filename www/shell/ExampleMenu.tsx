import type { JSX } from "preact";
import { state } from "../state/state";
import { lazyComponent } from "../widgets/Lazy";
import { Menu } from "../widgets/Menu";
import { ExampleList } from "./ExampleList";
import { EXAMPLES } from "./examples";

const HistoricTours = lazyComponent(async () => {
  const { HISTORY, exampleOf } = await import("../model/historicTours");
  return ({ close }: { close: () => void }) => (
    <ExampleList
      examples={HISTORY.map((record) => exampleOf(record, state.value.mode))}
      close={close}
    />
  );
});

export function Examples(): JSX.Element {
  return (
    <Menu label="Examples">
      {(close: () => void) => (
        <div class="examples">
          {Object.entries(EXAMPLES).map(([heading, examples]) => (
            <section key={heading} class="entries">
              <h2>{heading}</h2>
              <ExampleList examples={examples} close={close} />
            </section>
          ))}
          <section class="entries history-of-tours">
            <h2>Twelve centuries of tours</h2>
            <HistoricTours close={close} />
          </section>
        </div>
      )}
    </Menu>
  );
}
