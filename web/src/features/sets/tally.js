// Collected results as tables: one for each set, with members against boards.
import { sameBoard } from "../../model/board.js";
import { MOST_BOARDS } from "../../model/set.js";

/** @import {Link} from "../../model/link.js" */
/** @import {Result} from "../../model/packing.js" */

/**
 * @typedef {Link & {result: Result}} Reported
 *
 * @typedef {object} Tally
 * @property {string} title
 * @property {[fingerprint: string, name: string][]} boards every one that some member ran
 * @property {Reported[]} members the newest result of each, in each language
 * @property {Reported[]} all
 */

/** @param {Reported} link */
export const whose = ({ result }) => `${result.member.normalize().toLowerCase()}\n${result.language}`;
const titleIn = (/** @type {Link} */ { sheet }) => sheet.set?.title ?? "";

/**
 * Results are of one set if they have its title or, lacking one, share a board.
 * @type {(a: Reported, b: Reported) => boolean}
 */
const areOfOneSet = (a, b) =>
  titleIn(a) === titleIn(b) &&
  (titleIn(a) !== "" || a.result.marks.some(([id]) => b.result.marks.some(([other]) => id === other)));

/**
 * @param {Reported[]} links in the order in which they came
 * @returns {Tally[]} the set that was last heard of first
 */
export function tallies(links) {
  /** @type {Reported[][]} */
  let sets = [];
  for (const link of links) {
    const own = sets.find(([first]) => areOfOneSet(first, link)) ?? [];
    sets = [[...own, link], ...sets.filter((other) => other !== own)];
  }
  return sets.map((all) => {
    const byTime = all.toSorted((a, b) => a.result.time - b.result.time);
    const members = [...new Map(byTime.map((link) => [whose(link), link])).values()];
    const boards = new Map(members.flatMap(({ result }) => result.marks.map(([id, name]) => [id, name])));
    members.sort((a, b) => a.result.member.localeCompare(b.result.member));
    return { title: titleIn(all[0]), boards: [...boards], members, all };
  });
}

/**
 * Each board that some program failed on, once, with the members who found it. Mended programs' count too.
 * @param {Tally} tally
 */
export function counterExamples({ all }) {
  /** @type {{board: import("../../types.js").Board, members: Set<string>}[]} */
  const found = [];
  for (const { sheet, result } of all) {
    for (const board of sheet.boards) {
      const known = found.find((each) => sameBoard(each.board, board));
      if (known) known.members.add(result.member);
      else found.push({ board, members: new Set([result.member]) });
    }
  }
  return found.sort((a, b) => b.members.size - a.members.size).slice(0, MOST_BOARDS);
}
