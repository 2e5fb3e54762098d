// Loads the wasm and starts the workers: the starter at once, and the whole engine when it is needed.

import loadStarter from "#wasm";
import starterFile from "../../target/starter/starter.wasm";
import fontFile from "../../target/typeface.woff2";
import wholeFile from "../../target/whole/whole.wasm";
import { type Assets, install } from "./assets";
import { workers } from "./workers";

/** The same request as a preload without `crossorigin`. WebKit reuses no other kind. */
const AS_PRELOADED: RequestInit = { mode: "no-cors", credentials: "include" };

export async function download(file: string): Promise<ArrayBuffer> {
  const url = new URL(file, import.meta.url);
  let response = await fetch(url, AS_PRELOADED);
  // A host may redirect to another origin, which such a request cannot read.
  if (response.type === "opaque") response = await fetch(url);
  if (!response.ok) throw new Error(`${file} answered ${response.status}`);
  return response.arrayBuffer();
}

/** Not compileStreaming: plain servers often give wasm the wrong content type. */
async function compile(file: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await download(file));
}

/** An address in memory, so that the script is fetched once however the server caches it. */
async function keepScript(file: string): Promise<string> {
  return URL.createObjectURL(new Blob([await download(file)], { type: "text/javascript" }));
}

export async function startEngine(): Promise<void> {
  const [script, module, font] = await Promise.all([
    keepScript(STARTER_WORKER),
    compile(starterFile),
    download(fontFile).catch(() => undefined),
  ]);
  const assets: Assets = { module, font };
  await install(assets, loadStarter, document.fonts);
  for (const worker of [workers.solver, workers.board, workers.graph]) {
    worker.prepare(script, assets);
    worker.wake();
  }
}

let startingWhole: Promise<void> | undefined;

async function loadWhole(): Promise<void> {
  const [script, module, glue] = await Promise.all([
    keepScript(WHOLE_WORKER),
    compile(wholeFile),
    import("#whole"),
  ]);
  await glue.default({ module_or_path: module });
  for (const worker of [workers.whole, workers.import, workers.count])
    worker.prepare(script, { module });
}

/** After a failure, the next call tries again. */
export function startWholeEngine(): Promise<void> {
  startingWhole ??= loadWhole().catch((error: unknown) => {
    startingWhole = undefined;
    throw error;
  });
  return startingWhole;
}
