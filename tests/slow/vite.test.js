import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { projectWith, runIn } from "../package/install.js";
import { open, says } from "../page/support.js";

test("init finds its wasm under Vite 7's dev server, with or without being told", async () => {
  const folder = projectWith();
  runIn(folder, "npm", "install", "--silent", "--no-audit", "vite@7");
  const pages = {
    "index.html": "await init();",
    "told.html": 'import wasm from "turagapada/turagapada_bg.wasm?url"; await init(wasm);',
  };
  for (const [name, loading] of Object.entries(pages))
    writeFileSync(
      join(folder, name),
      `<p role="status">…</p><script type="module">
        import { init, tour } from "turagapada";
        ${loading}
        document.querySelector("p").textContent = tour(8).path.length + " squares";
      </script>`,
    );
  const vite = await import(pathToFileURL(createRequire(join(folder, "a.js")).resolve("vite")));
  const options = { root: folder, logLevel: "error", server: { host: "127.0.0.1" } };
  const server = await (await vite.createServer(options)).listen();
  try {
    for (const name of Object.keys(pages))
      await says(await open(server.resolvedUrls.local[0] + name), /64 squares/);
  } finally {
    await server.close();
  }
});
