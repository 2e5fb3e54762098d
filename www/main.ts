import { start } from "./shell/start";
import "./shell/page.css";
import "./widgets/controls.css";
import "./widgets/popups.css";
import "./stage/views.css";
import "./stage/aside.css";
import "./learn/lesson.css";
import "./exchange/exchange.css";
import "./shell/phone.css";

// `browser/check` removes the root from a browser that cannot run the page.
const root = document.getElementById("app");
if (root) await start(root);
