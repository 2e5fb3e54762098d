import type { JSX } from "preact";
import { askForAnother, change, checkpoint, resize, state } from "../../state/state";
import { Action, Switch } from "../../widgets/fields";
import { Stop } from "../../widgets/Stop";
import { finding, recital, seeking } from "./poem";

export function Tools(): JSX.Element | null {
  const { script, writing } = state.value;
  if (writing === "letters" || writing === "words") return null;
  const typed = recital.value?.squares.some((text) => /\p{Script=Devanagari}/u.test(text))
    ? "devanagari"
    : "iast";
  return (
    <Switch
      label="Script"
      value={script ?? typed}
      choices={{ iast: "IAST", devanagari: "Devanagari" }}
      onChange={(chosen) => change({ script: chosen })}
    />
  );
}

export function Offers(): JSX.Element {
  const [rows, cols] = recital.value?.fittingSize ?? [];
  const refit = (): void => {
    checkpoint();
    if (rows && cols) resize(rows, cols);
  };
  return (
    <>
      {rows && <Action label={`Use ${rows}×${cols}`} onClick={refit} />}
      <Stop queries={[seeking, finding]} />
    </>
  );
}

export function Controls(): JSX.Element {
  return <Action label="Another tour" onClick={() => askForAnother({ reading: undefined })} />;
}
