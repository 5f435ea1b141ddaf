// What the program put into the page. data.rs and question.rs say what each field means.
/* exported homework, words */

/** @typedef {{ label: string, text: string }} Line */

/**
 * @typedef {object} Word
 * @property {{ text: string, keys: string }[]} places
 * @property {string} written
 * @property {string} answer
 * @property {string} introduction
 * @property {string} lettersToBuy
 * @property {string[]} otherAnswers
 * @property {string | null} ownKeys
 * @property {string} direction
 * @property {Line[]} topic
 * @property {Line[]} clue
 * @property {Line[]} meaning
 */

/**
 * @typedef {object} Homework
 * @property {string} id
 * @property {string} title
 * @property {number} lives
 * @property {boolean} showsClue
 * @property {boolean} isDictation
 * @property {string} language
 * @property {string} clueLanguage
 * @property {string} direction
 * @property {string} keys
 * @property {Record<string, string>} spellings
 * @property {string} punctuation
 * @property {{ typed: string, letter: string }[]} typingAids
 * @property {Record<string, string>} messages
 * @property {string[]} hits
 * @property {string} words
 */

/** @type {Homework} */
const homework = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @type {Word[]} */
const words = JSON.parse(
  new TextDecoder().decode(Uint8Array.from(atob(homework.words), (byte) => byte.charCodeAt(0))),
);
