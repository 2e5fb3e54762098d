// Finding a port for a server on this machine.

import { createServer } from "node:net";

/**
 * @param {number} port
 * @returns {Promise<number>}
 */
export function freePortFrom(port) {
  return new Promise((resolve) => {
    const probe = createServer().once("error", () => resolve(freePortFrom(port + 1)));
    probe.listen(port, "127.0.0.1", () => probe.close(() => resolve(port)));
  });
}
