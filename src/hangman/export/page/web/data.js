// All that the script is given. data.rs, letter_rules.rs and question.rs say what each field means.

/** @typedef {{ label: string, text: string }} Line */
/** @typedef {{ text: string, keys: string }} Place */
/** @typedef {{ typed: string, letter: string }} TypingAid */

/**
 * @typedef {object} Alphabet
 * @property {string} keys
 * @property {string} accented
 * @property {Record<string, string>} spellings
 * @property {string} punctuation
 * @property {string} unspelled
 * @property {TypingAid[]} typingAids
 * @property {TypingAid[]} spellingAids
 */

/**
 * @typedef {object} Question
 * @property {string} written
 * @property {string} [answer]
 * @property {string[]} [articles]
 * @property {string[]} [indefiniteArticles]
 * @property {string[]} [otherAnswers]
 * @property {string} [direction]
 * @property {Line[]} [topic]
 * @property {Line[]} [clue]
 * @property {Line[]} [meaning]
 */

/**
 * A question with nothing left out. Its `index` is its place among the sorted words, which a new shuffle keeps.
 * @typedef {Required<Question> & { index: number, places: Place[] }} Word
 */

/**
 * @typedef {object} Homework
 * @property {string} title
 * @property {number} lives
 * @property {string} picture
 * @property {boolean} showsClue
 * @property {boolean} isDictation
 * @property {boolean} isSpelling
 * @property {string} language
 * @property {string} clueLanguage
 * @property {string[]} scripts
 * @property {boolean} takesAToZ
 * @property {string} [keys]
 * @property {TypingAid[]} [spellingAids]
 * @property {Question[]} questions
 * @property {OldPage} [replaces]
 */

/**
 * Only `homework` differs between two lessons of one language.
 * @typedef {object} Data
 * @property {string} interface The language of the messages.
 * @property {Record<string, string>} messages
 * @property {Alphabet} alphabet
 * @property {Homework} homework
 */

/** @type {Data["messages"]} */
let messages;
/** @type {Alphabet} */
let alphabet;
/** @type {Homework} */
let homework;
/** @type {Word[]} In the order of play. */
let words;

/** @param {Data} data */
function useData(data) {
  ({ messages, alphabet, homework } = data);
  words = prepared(homework.questions);
}

/**
 * @param {Question[]} questions
 * @returns {Word[]}
 */
function prepared(questions) {
  const sorted = [...questions].sort((a, b) => Number(a.written > b.written) - Number(a.written < b.written));
  return questions.map((question) => ({
    answer: question.written,
    articles: [],
    indefiniteArticles: [],
    otherAnswers: [],
    direction: "ltr",
    topic: [],
    clue: [],
    meaning: (question.clue ?? []).map(({ label, text }) => ({ label: label === "clue" ? "meaning" : label, text })),
    ...question,
    index: sorted.indexOf(question),
    places: placesOf(question.written),
  }));
}

/**
 * What tells homeworks apart. Clues, lives and the order of the words can change without it.
 * @param {string[]} sortedWords
 * @param {boolean} isSpelling
 */
function homeworkId(sortedWords, isSpelling) {
  return checksum(JSON.stringify([homework.title, isSpelling, sortedWords]));
}
