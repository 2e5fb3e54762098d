// Finds the browsers for the page's tests and benchmarks, and installs those that are missing.

import { chromium } from "playwright-core";
import { attempt, canRun, fail, findProgram } from "./shell.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const ON_MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** @returns {string | undefined} */
function findChromium() {
  const places = [
    process.env.CHROMIUM,
    ...NAMES.map(findProgram),
    ON_MAC,
    chromium.executablePath(),
  ];
  return places.find((place) => place !== undefined && canRun(place));
}

/**
 * Does nothing without apt, or without the right to use it.
 * @param {string} browser
 * @param {string[]} packages
 * @returns {void}
 */
export function installWithApt(browser, ...packages) {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return;
  console.log(`Installing ${browser} with apt (once; about a minute)…`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  attempt("apt-get", "update", "-qq");
  attempt("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages);
}

/** @returns {string | undefined} */
export function ensureFirefox() {
  const find = () => findProgram("firefox-esr") ?? findProgram("firefox");
  if (!find()) installWithApt("Firefox", "firefox-esr");
  return find();
}

/** @returns {string} */
export function ensureChromium() {
  if (!findChromium()) installWithApt("Chromium", "chromium");
  if (!findChromium()) {
    console.log("Downloading Playwright's Chromium (once; about a minute)…");
    attempt("node", "node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium");
  }
  return findChromium() ?? fail("No Chromium was found. Install one, or set CHROMIUM to its path.");
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launchChromium() {
  return chromium.launch({ executablePath: ensureChromium(), args: ["--disable-quic"] });
}
