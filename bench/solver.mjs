// Boards with holes, ends and other leapers, beside CP-SAT.

import { tour } from "turagapada";
import { holedBoards } from "./boards.mjs";
import { firstTimes, inNewProcess } from "./calls.mjs";
import { costOf } from "./memory.mjs";
import { askPeer } from "./peers.mjs";
import { newQuestions, tourCall, tunedQuestions } from "./questions.mjs";
import { median, race, sum, written } from "./timing.mjs";

/** @typedef {import("./questions.mjs").Question} Question */
/** @typedef {{ ours: number, theirs: number }} Times */

/** CP-SAT is stopped after this long, and counted as having taken it. */
const PEER_LIMIT_MS = 20_000;
const NEW_QUESTIONS = 100;

/**
 * Each question's time for CP-SAT and for us. If the two disagree, the benchmark stops.
 * @param {Question[]} questions
 * @returns {{ warm: Times[], first: Times[], alone: Times[], undecided: number }}
 */
function compare(questions) {
  const answers = askPeer("tour_cpsat.py", questions);
  let undecided = 0;
  const warm = questions.map(({ id, board, closed, start, end }, index) => {
    const solve = () => tour(board, { closed, start, end });
    const [{ status }, { exists }] = [solve(), answers[index]];
    if (status === "undecided") undecided++;
    else if (exists !== null && exists !== (status === "found"))
      throw new Error(`${id} came out ${status}, and CP-SAT disagrees.`);
    return race(7, solve)[0];
  });
  const calls = questions.map(tourCall);
  /** @type {(times: number[]) => Times[]} */
  const besidePeer = (times) =>
    answers
      .map(({ exists, ms }, index) => ({
        ours: times[index],
        theirs: exists === null ? PEER_LIMIT_MS : ms,
      }))
      // Where a square has no move, the script answers without CP-SAT, and gives no time.
      .filter(({ theirs }) => theirs > 0);
  return {
    warm: besidePeer(warm),
    first: besidePeer(firstTimes(...calls)),
    alone: besidePeer(calls.map((call) => inNewProcess([call]).times[0])),
    undecided,
  };
}

/**
 * @param {Times[]} times
 * @returns {{ text: string, total: number, losses: number }}
 */
function summary(times) {
  const ours = sum(times.map((each) => each.ours));
  const total = sum(times.map((each) => each.theirs)) / ours;
  const ratios = times.map((each) => each.theirs / each.ours);
  const losses = ratios.filter((ratio) => ratio < 1).length;
  const text = `${written(total)}× CP-SAT in total (${written(ours)} ms), ${written(median(ratios))}× on the median board, slower on ${losses} of ${times.length}`;
  return { text, total, losses };
}

/**
 * @param {string} work
 * @param {Question[]} questions
 * @returns {import("./timing.mjs").Row}
 */
function rowFor(work, questions) {
  const times = compare(questions);
  const [warm, first, alone] = [times.warm, times.first, times.alone].map(summary);
  return {
    work,
    measured: warm.text + (times.undecided ? `; ${times.undecided} undecided` : ""),
    first: `${first.text}. With a process for each board: ${alone.text}`,
    goal: "20×, and slower on none",
    isMet: warm.total >= 20 && warm.losses === 0 && times.undecided === 0,
  };
}

/**
 * @param {{ seed: number }} settings
 * @returns {Generator<import("./timing.mjs").Row>}
 */
export function* solver({ seed }) {
  yield rowFor(`${NEW_QUESTIONS} new boards, seed ${seed}`, newQuestions(seed, NEW_QUESTIONS));
  const tuned = tunedQuestions();
  yield rowFor(`The ${tuned.length} boards that the solver was tuned on`, tuned);
}

/** @returns {Generator<import("./timing.mjs").Row>} */
export function* large() {
  const boards = [50, 70, 100].flatMap((side) => holedBoards(side, 2));
  const { warm, alone } = compare(
    boards.map((board, index) => ({ id: `large-${index}`, board, closed: true })),
  );
  const [leastWarm, leastAlone] = [warm, alone].map((times) =>
    Math.min(...times.map(({ ours, theirs }) => theirs / ours)),
  );
  yield {
    work: `${boards.length} boards from 50×50 to 100×100, a tenth holes`,
    measured: `at least ${written(leastWarm)}× CP-SAT on each`,
    first: `at least ${written(leastAlone)}×`,
    ...costOf("tour", ...holedBoards(100, 1), ...holedBoards(316, 1)),
    goal: "20×",
    isMet: leastWarm >= 20,
  };
}
