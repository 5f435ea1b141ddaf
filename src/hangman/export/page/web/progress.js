// What is kept of a homework and its pupils. It is stored, so every later page must be able to read it.

/** @typedef {{ attempt: number, unaided: number, helped: number, missed: number }} Score */

/**
 * One pupil's work. Marks are a character for each word, by its index.
 * @typedef {object} Progress
 * @property {string} id It tells two pupils of one name apart.
 * @property {string} name
 * @property {number} attempt Its number.
 * @property {string} marks Those of this attempt.
 * @property {string} firstMarks Each word's, from the first time that it was played.
 * @property {string} practice The marks of the last practice. Empty if there was none.
 * @property {Score[]} scores Those of the attempts before.
 * @property {Record<number, string[]>} misspellings By the word's index.
 * @property {{ index: number, moves: Move[] } | null} round The one on the screen, once it has a move.
 */

/**
 * A homework, and all who have played it here.
 * @typedef {object} Register
 * @property {1} version
 * @property {string} id
 * @property {string} title
 * @property {string[]} words By their index.
 * @property {Progress[]} pupils The one who played last comes first.
 */

// In the place of a mark: the word is still to come, or is no part of this practice.
const WAITING = ".";
const LEFT_OUT = "-";

const MOST_MISSPELLINGS = 5;
/** How much longer than its word a misspelling is kept. */
const MOST_EXTRA_LETTERS = 30;

/**
 * @param {number} wordCount
 * @returns {Progress}
 */
function newProgress(wordCount, name = "") {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, "0");
  const marks = WAITING.repeat(wordCount);
  return { id, name, attempt: 1, marks, firstMarks: marks, practice: "", scores: [], misspellings: {}, round: null };
}

/**
 * @param {Word[]} itsWords
 * @param {boolean} isSpelling
 * @returns {Register}
 */
function newRegister(itsWords, isSpelling) {
  const sorted = itsWords.map((word) => word.written).sort();
  const pupils = [newProgress(sorted.length)];
  return { version: 1, id: homeworkId(sorted, isSpelling), title: homework.title, words: sorted, pupils };
}

/**
 * @param {string | null} text
 * @returns {Register | null} Null if there is none, or it is damaged.
 */
function readRegister(text) {
  /** @param {unknown} value */
  const isText = (value) => typeof value === "string";
  /** @param {Progress} pupil */
  const isWhole = ({ id, name, attempt, marks, firstMarks, practice, scores, misspellings, round }) =>
    [id, name, ...Object.values(misspellings).flatMap((list) => [...list])].every(isText) &&
    [firstMarks, marks, practice || marks].every((it) => it.length === marks.length && it.match(/^[uhm.-]+$/)) &&
    [attempt, ...scores.flatMap(Object.values)].every(Number.isInteger) &&
    (round?.moves ?? []).every((move) => ["clue", "pass"].includes(move.kind) || ("text" in move && isText(move.text)));
  try {
    const register = JSON.parse(text ?? "");
    const isKnown = register.version === 1 && register.words.every(isText) && register.pupils.length > 0;
    return isKnown && register.pupils.every(isWhole) ? register : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} marks
 * @param {string} mark
 */
function countOf(marks, mark) {
  return marks.split(mark).length - 1;
}

/**
 * @param {{ attempt: number, marks: string }} progress
 * @returns {Score}
 */
function scoreOf({ attempt, marks }) {
  return { attempt, unaided: countOf(marks, UNAIDED), helped: countOf(marks, HELPED), missed: countOf(marks, MISSED) };
}

/** @param {Progress} progress The score of every attempt that has a mark. */
function scoresOf(progress) {
  return [...progress.scores, scoreOf(progress)].filter(({ unaided, helped, missed }) => unaided + helped + missed > 0);
}

/** @param {Progress} progress Whether this attempt has a move. */
function hasBegun({ marks, round }) {
  return round !== null || countOf(marks, WAITING) < marks.length;
}

/**
 * A mark is given once, and never changed. Practice has marks of its own.
 * @param {Progress} progress
 * @param {Round} round
 */
function noteMark(progress, { word: { index }, mark }) {
  /** @type {("marks" | "firstMarks" | "practice")[]} */
  const fields = progress.practice ? ["practice"] : ["marks", "firstMarks"];
  for (const field of fields) {
    const marks = progress[field];
    if (mark && marks[index] === WAITING) progress[field] = marks.slice(0, index) + mark + marks.slice(index + 1);
  }
}

/**
 * @param {Progress} progress
 * @param {Word} word
 * @param {Reply} reply
 */
function noteMisspelling({ misspellings }, { index, places }, { misspelling }) {
  if (!misspelling) return;
  const kept = [...misspelling].slice(0, places.length + MOST_EXTRA_LETTERS).join("");
  misspellings[index] = [...new Set([...(misspellings[index] ?? []), kept])].slice(0, MOST_MISSPELLINGS);
}
