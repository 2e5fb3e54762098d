import assert from "node:assert/strict";

/** Of a site that has had one visit. Browsers differ in which preloads they make use of. */
export function assertFetchedOnce({ requests }) {
  // The service worker asks for every file again.
  const installing = requests.indexOf("/offline.js");
  const files = installing < 0 ? requests : requests.slice(0, installing);
  assert.ok(files.some((file) => file.endsWith(".wasm")));
  assert.deepEqual(files, [...new Set(files)]);
}
