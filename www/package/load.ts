// Finding the wasm and loading it: in Node, in a browser, or in a bundle for either.

import loadWasm from "./turagapada.js";

/**
 * The wasm, or where it is: a URL, a path in Node, its bytes, or a `Response` or `Blob` of them.
 * The platform's classes are given by shape, so that these types need no DOM library.
 */
export type WasmSource =
  | string
  | { readonly href: string }
  | ArrayBufferLike
  | ArrayBufferView
  | { arrayBuffer(): Promise<ArrayBuffer> };

const ADVICE = 'Pass init() the URL or the bytes of "turagapada/turagapada_bg.wasm".';
/** A single letter before the colon is a Windows drive. */
const SCHEME = /^[a-z][a-z\d+.-]+:/i;

export function invalid(message: string, options?: { cause: unknown }): Error {
  return Object.assign(new Error(message, options), { name: "TuragapadaError", code: "invalid" });
}

/** Where the wasm is when nobody says. */
function ownAddress(): string {
  // Bundlers that copy the file look for this very expression.
  const beside = new URL("./turagapada_bg.wasm", import.meta.url).href;
  // Up to version 7, Vite's dev server moves the script and leaves the wasm behind.
  return beside.replace(/\/node_modules\/\.vite\/deps\w*\//, "/node_modules/turagapada/pkg/");
}

async function read(address: string): Promise<Uint8Array | Response> {
  const isPath = !("location" in globalThis) && !SCHEME.test(address);
  if (!isPath && !address.startsWith("file:")) return fetch(address);
  // In a variable, so that bundlers for the browser leave it alone.
  const files = "node:fs/promises";
  const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
  return readFile(isPath ? address : new URL(address));
}

async function contentOf(source: unknown): Promise<unknown> {
  if (typeof source === "string") return read(source);
  const given = Object(source);
  if (typeof given.href === "string") return read(given.href);
  if (typeof given.arrayBuffer === "function")
    return given.ok === false ? given : given.arrayBuffer();
  if ("byteLength" in given || given instanceof WebAssembly.Module) return given;
  // As a callback, in `before(init)` or `.then(init)`, it is handed things that are not meant for it.
  return read(ownAddress());
}

export async function load(source: unknown): Promise<void> {
  try {
    await loadWasm({ module_or_path: await contentOf(await source) });
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw invalid(`The engine could not be loaded (${reason}). ${ADVICE}`, { cause });
  }
}
