import { render } from "preact";
import { BROWSERS_NEEDED } from "./browser/needs";
import { startEngine } from "./engine/start";
import { acceptPastesAndDrops } from "./exchange/intake";
import { settleInLater } from "./offline/register";
import { followAddress } from "./share/address";
import { App } from "./ui/App";
import { Action } from "./ui/fields";
import "./ui/page.css";
import "./ui/controls.css";
import "./ui/popups.css";
import "./ui/views.css";
import "./ui/aside.css";
import "./ui/verse.css";
import "./ui/lesson.css";
import "./ui/dodecahedron.css";
import "./ui/exchange.css";
import "./ui/phone.css";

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
  settleInLater();
}

// `browser/check` removes the root from a browser that cannot run the page.
const root = document.getElementById("app");
if (root) await start(root);
