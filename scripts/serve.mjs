// A plain static server for the built site, under a sub-path, as a host such as GitHub Pages has it.

import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { root } from "./shell.mjs";

const SUB_PATH = "/some/folder";

/**
 * @param {string} folder
 * @returns {Promise<{ url: string, requests: string[], close: () => void }>}
 */
export async function serveSite(folder = join(root, "dist")) {
  const files = sirv(folder, { dev: true });
  /** @type {string[]} */
  const requests = [];
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    requests.push(request.url);
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}/`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
