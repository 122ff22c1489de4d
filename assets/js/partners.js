// What other cases add to a case's page. generator/internal/site/partners.go writes it.

import { all } from "./base.js";
import { correctedMark, doubtMark } from "./marks.js";

/**
 * @typedef {object} Partners
 * @property {string} [speedup] ready to show, without its unit
 * @property {string[]} [doubts] the speed-up's
 * @property {boolean} [corrected]
 * @property {string} [baseline] "<run_id>/<case_id>", set together with the speed-up
 * @property {number} [baselineRevision]
 * @property {number} [baselineTtft]
 * @property {string} [replacedBy] the id of the attempt that counts in this one's place
 */

/** @returns {Partners | undefined} undefined unless this is a case's page */
export function loadPartners() {
  const caseId = all("[data-case-ref]")[0]?.dataset.caseRef?.split("/")[1];
  return caseId ? window.mkPartners?.[caseId] : undefined;
}

/**
 * Returns the marks to put after the speed-up.
 * @param {Partners} partners
 */
export function speedupMarks({ doubts = [], corrected }) {
  return [doubtMark(doubts), corrected ? correctedMark() : ""];
}
