// `npm run build`: the site in dist/ and the package in pkg/.

import { buildPackage } from "./package.mjs";
import { setUp } from "./setup.mjs";
import { run } from "./shell.mjs";

setUp();
run("trunk", "build");
buildPackage();
