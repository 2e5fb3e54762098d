// Makes a panic a bare trap, as nightly Rust's "immediate-abort" does. Every check stays; what goes is
// the text that says which one failed, and the code that passes it along.

import typedBinaryen from "binaryen";
import { fail } from "./shell.mjs";

/** @type {any} Its declarations lack calls that it has. */
const binaryen = typedBinaryen;

/** The standard library's ways into a panic. None of them returns. */
const PANICS =
  /^core\b.*::(panicking::|slice_\w+_fail|(unwrap|expect)_failed|panic_(already|poisoned|on_ord))|^alloc\b.*::(handle_error|capacity_overflow|handle_alloc_error)/;
/** A `core::panic::Location` is four words: its file's address and length, a line and a column. */
const LOCATION_BYTES = 16;

/**
 * Zeroes each source location in a segment of data, and the file names that they point to.
 * @param {Buffer} data
 * @param {number} address Where the segment lies in memory.
 * @returns {void}
 */
function eraseLocations(data, address) {
  const original = Buffer.from(data);
  for (let at = 0; at + LOCATION_BYTES <= data.length; at += 4) {
    const start = original.readUInt32LE(at) - address;
    const end = start + original.readUInt32LE(at + 4);
    if (start < 0 || end > data.length) continue;
    if (!/^[ -~]*[/\\]\w+\.rs$/.test(original.toString("latin1", start, end))) continue;
    data.fill(0, start, end).fill(0, at, at + LOCATION_BYTES);
  }
}

/**
 * wasm-opt can then drop all that only a panic used.
 * @param {Uint8Array} wasm With its functions' names.
 * @returns {Uint8Array}
 */
export function withSilentPanics(wasm) {
  const module = binaryen.readBinary(wasm);
  const panics = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    module.getFunctionByIndex(index),
  ).filter((each) => PANICS.test(binaryen.getFunctionInfo(each).name));
  if (panics.length === 0) fail("The wasm names none of Rust's panicking functions.");
  for (const panic of panics) binaryen.Function.setBody(panic, module.unreachable());

  const silenced = Buffer.from(module.emitBinary());
  for (let index = 0; index < module.getNumDataSegments(); index++) {
    const { data, offset } = module.getDataSegmentInfo(module.getDataSegmentByIndex(index));
    const start = silenced.lastIndexOf(Buffer.from(data));
    eraseLocations(silenced.subarray(start, start + data.byteLength), offset);
  }
  return silenced;
}
