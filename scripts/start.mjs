// `npm start`: serves the page, and rebuilds it on every change. Trunk prints the address.

import { freePortFrom } from "./port.mjs";
import { setUp } from "./setup.mjs";
import { run } from "./shell.mjs";

setUp();
const flags = process.argv.slice(2);
if (!flags.some((flag) => /^(-p|--port)/.test(flag))) {
  flags.push("--port", process.env.PORT ?? String(await freePortFrom(8080)));
}
process.env.TURAGAPADA_PANIC_MESSAGES = "1";
// The served page reloads itself through a socket, so it is kept apart from dist/.
run("trunk", "serve", "--dist", "target/served", ...flags);
