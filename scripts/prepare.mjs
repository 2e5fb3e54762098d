// npm runs this to make the package from a git URL, and also after every `npm install` in a checkout.
// Only the first needs a build, and it is the one that is begun from somewhere else.

import { realpathSync } from "node:fs";
import { contains } from "./paths.mjs";
import { root } from "./shell.mjs";

const begunIn = realpathSync(process.env.INIT_CWD ?? root);
if (!contains(realpathSync(root), begunIn)) await import("./build.mjs");
