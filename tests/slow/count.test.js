import assert from "node:assert/strict";
import { test } from "node:test";
import { countTours, init } from "turagapada";

await init();

// OEIS A001230, https://oeis.org/A001230
test("8×8 has 13,267,364,410,532 closed tours", () => {
  assert.deepEqual(countTours(8, { closed: true, timeLimitMs: Infinity }), {
    status: "counted",
    count: 13_267_364_410_532n,
  });
});
