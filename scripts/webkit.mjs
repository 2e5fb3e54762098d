// Starts WebKitGTK, the engine of Safari, under WebDriver, on a screen of its own.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";
import { installWithApt } from "./browser.mjs";
import { freePortFrom } from "./port.mjs";
import { findProgram } from "./shell.mjs";

const PACKAGES = ["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11", "libgl1-mesa-dri"];
const PATIENCE_MS = 60_000;

/** @returns {boolean} */
export function ensureWebKit() {
  const isThere = () => ["WebKitWebDriver", "xvfb-run"].every(findProgram);
  if (!isThere()) installWithApt("WebKit", ...PACKAGES);
  return isThere();
}

/**
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function untilListening(url) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await fetch(`${url}/status`);
    } catch (cause) {
      if (Date.now() > deadline) throw new Error("WebKitWebDriver did not start.", { cause });
    }
  }
}

/** @returns {Promise<{ driver: import("selenium-webdriver").WebDriver, close: () => Promise<void> }>} */
export async function launchWebKit() {
  if (!ensureWebKit()) throw new Error(`WebKit is needed: apt-get install ${PACKAGES.join(" ")}`);
  const port = await freePortFrom(4444);
  const screen = ["-a", "-s", "-screen 0 1400x1000x24"];
  const command = ["WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"];
  // In a process group of its own, so that the screen and the browser end with it.
  const { pid } = spawn("xvfb-run", [...screen, ...command], { detached: true, stdio: "ignore" });
  const stop = () => void process.kill(-Number(pid));
  try {
    const url = `http://127.0.0.1:${port}`;
    await untilListening(url);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .forBrowser("MiniBrowser")
      .build();
    await driver.manage().window().setRect({ width: 1400, height: 1000 });
    return { driver, close: () => driver.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}
