import { render } from "preact";
import { BROWSERS_NEEDED } from "./browser/needs";
import { startEngine } from "./engine/start";
import { acceptPastesAndDrops } from "./exchange/intake";
import { followAddress } from "./share/address";
import { App } from "./shell/App";
import { prepareInBackground } from "./shell/background";
import { Action } from "./widgets/fields";
import "./shell/page.css";
import "./widgets/controls.css";
import "./widgets/popups.css";
import "./stage/views.css";
import "./stage/aside.css";
import "./modes/verse/verse.css";
import "./learn/lesson.css";
import "./modes/dodecahedron/dodecahedron.css";
import "./exchange/exchange.css";
import "./shell/phone.css";

function causeOf(error: unknown): string {
  if (error instanceof WebAssembly.CompileError)
    return `its engine arrived damaged, or this browser is too old: it needs ${BROWSERS_NEEDED}`;
  return error instanceof Error ? error.message : String(error);
}

async function start(root: HTMLElement): Promise<void> {
  try {
    await startEngine();
  } catch (error) {
    const cause = causeOf(error);
    render(
      <main>
        <p role="status">Turagapada could not start ({cause}). The address keeps your board.</p>
        <p>
          <Action label="Try again" onClick={() => start(root)} />
        </p>
      </main>,
      root,
    );
    return;
  }
  followAddress();
  acceptPastesAndDrops();
  render(<App />, root);
  prepareInBackground();
}

// `browser/check` removes the root from a browser that cannot run the page.
const root = document.getElementById("app");
if (root) await start(root);
