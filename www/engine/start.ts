// Loads the wasm and starts the workers.

import fontFile from "@fontsource/source-serif-4/files/source-serif-4-latin-400-normal.woff2";
import wasmFile from "../../pkg/turagapada_bg.wasm";
import { type Assets, install } from "./assets";
import { workers } from "./workers";

async function download(file: string): Promise<ArrayBuffer> {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${file} answered ${response.status}`);
  return response.arrayBuffer();
}

export async function startEngine(): Promise<void> {
  const [script, module, font] = await Promise.all([
    download(WORKER_FILE),
    // Not compileStreaming: plain servers often give wasm the wrong content type.
    download(wasmFile).then((bytes) => WebAssembly.compile(bytes)),
    download(fontFile).catch(() => new ArrayBuffer(0)),
  ]);
  const assets: Assets = { module, font };
  await install(assets, document.fonts);
  // From memory, so that the script is fetched once however the server caches it.
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  for (const worker of Object.values(workers)) worker.start(address, assets);
}
