import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeLink } from "turagapada";
import { address, button, drag, example, middleOf, open, picture, says } from "./support.js";

const click = async (page, square, side = 8) =>
  page.mouse.click(...(await middleOf(page, side, side, square)));

test("the wave spreads, and a target has its routes, each in turn", async () => {
  const page = await open("#mode=journeys");
  await says(page, /From a1 the knight reaches every square of 8×8 within 6 moves/);
  const whole = await picture(page, "board");
  await page.getByLabel("Step", { exact: true }).fill("2");
  await says(page, /wave has gone 2 moves/);
  await picture(page, "board", whole);

  await click(page, [0, 7]);
  await says(page, /a1 to h8 on 8×8 takes 6 moves, by 108 routes/);
  const first = await picture(page, "board");
  await button(page, "Next step").click();
  await says(page, /route 2 is/);
  await picture(page, "board", first);
  await address(page, ({ targets, step }) => assert.deepEqual([targets, step], [[[0, 7]], 2]));

  await drag(page, await middleOf(page, 8, 8, [0, 7]), await middleOf(page, 8, 8, [6, 1]));
  await says(page, /a1 to b2 .* takes 4 moves.*2 moves more than on the endless board/);
  await page.getByLabel("Endless board").check();
  await says(page, /reaches \(−1, 1\) in 2 moves, by 2 routes/);
});

test("a journey is fitted onto its smallest board, and fails or lengthens on a smaller", async () => {
  const page = await open("#mode=journeys&leaper=2,5&to=0,1");
  await says(page, /in 7 moves, by 420 routes/);
  await button(page, "Fit it on that board").click();
  await says(page, /on (7×8|8×7) by the \{2,5\} leaper takes 7 moves/);
  await page.getByLabel("Rows").fill("6");
  await says(page, /No route|more than on the endless/);
  await page.getByLabel("Columns").fill("1");
  await says(page, /cannot hold both its ends/);
});

test("a far target is typed, and one out of reach has its reason", async () => {
  const page = await open("#mode=journeys&leaper=wazir&to=2,3");
  await says(page, /in 5 moves, by 10 routes/);
  await page.getByText("formula for the wazir is p + q, which gives 5 moves").waitFor();
  await page.getByLabel("Right").fill("1000000000000");
  await says(page, /in 1,000,000,000,002 moves, by 500,000,000,001,500,000,000,001 routes/);
  await page.getByLabel("Right").fill("1000000000001");
  await says(page, /^Right must be a whole number, .* not “1000000000001”\.$/);
  await page.getByLabel("Right").fill("3");
  await page.getByLabel("Piece").selectOption("camel");
  await says(page, /cannot reach \(2, 3\).*never leaves its colour/);
  await page.goto(page.url().replace(/#.*/, "#mode=journeys&leaper=2,4&to=2,3"));
  await says(page, /common factor 2.*3 is not one/);
});

test("the class's pieces are collected, sooner than by nearest first", async () => {
  const page = await open("#mode=journeys");
  await says(page, /From a1/);
  for (const square of [
    [3, 0],
    [0, 1],
    [6, 6],
  ])
    await click(page, square);
  await says(page, /takes all 3 pieces has 8 moves. That is proven optimal/);
  await page.getByLabel("Nearest first").check();
  await says(page, /Nearest first, dashed, takes 9 moves/);
  await page.getByLabel("Return").check();
  await says(page, /and returns has 12 moves/);
  const { path, board, targets } = await address(page, (state) =>
    assert.equal(state.path?.length, 13),
  );

  // A link shows its own walk, where another is as short.
  const backwards = path.toReversed();
  const again = await open(
    `#${encodeLink({ board, targets, path: backwards, mode: "journeys", return: true })}`,
  );
  await says(again, /12 moves. That is proven/);
  assert.deepEqual((await address(again, ({ board }) => assert.ok(board.rows))).path, backwards);
});

test("hundreds of pieces get a walk at once, and the search can be stopped", async () => {
  const targets = Array.from({ length: 600 }, (_, index) => [
    (index * index * 7) % 149,
    (index * 53) % 150,
  ]);
  const page = await open(`#${encodeLink({ board: 150, mode: "journeys", targets })}`);
  await says(page, /best walk found .* 600 pieces has [\d,]+ moves. Still looking/);
  await button(page, "Stop").click();
  await says(page, /best walk found .* was stopped/);
});

test("Jelliss's exhibits open from Examples, and follow the piece", async () => {
  const page = await open();
  await example(page, /Murray/);
  await says(page, /as Murray’s rule says/);
  await page.getByText("ringed squares: (0, 1) and (2, 2)").waitFor();
  await page.getByLabel("Down").fill("2");
  await page.getByLabel("Right").fill("2");
  await says(page, /in 4 moves, but Murray’s rule says 2/);

  await example(page, /closed journeys/);
  await says(page, /knight’s .*right triangle, has 12 moves, in rides of 3, 4, 5/);
  await page.getByLabel("Piece").selectOption("zebra");
  await says(page, /30 moves, in rides of 5, 12, 13/);
  await button(page, "No opposite moves").click();
  await says(page, /no two opposite moves has 10 moves/);

  await example(page, /next square/);
  await says(page, /\{3,8\} leaper .* in 13 moves.*(11×13|13×11)/);
  await page.getByRole("row", { name: "{2,9} 13 5 −3 1 4 {2,4k+1}: 6k + 1 = 13" }).waitFor();
  await button(page, "{4,7}").click();
  await says(page, /in 11 moves.*11×11/);
  await address(page, ({ exhibit, board }) =>
    assert.deepEqual([exhibit, board.leaper], ["neighbours", [4, 7]]),
  );
});
