// Reading the lesson in a link, which export/link.rs wrote. Anybody can make a link, so all of it is checked.

const LINK_VERSION = "1";
const MOST_LESSON_BYTES = 100_000;
const MOST_QUESTIONS = 500;

/** @typedef {(value: any) => boolean} Check */

/**
 * What is the same for every lesson, by the code of its language.
 * @typedef {{ messages: Record<string, Data["messages"]>, alphabets: Record<string, Alphabet> }} Languages
 */

/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isSwitch = (value) => typeof value === "boolean";
/** @type {(pattern: RegExp) => Check} */
const textLike = (pattern) => (value) => isText(value) && pattern.test(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @type {(checks: Record<string, Check>) => Check} It may have no other field. */
const withFields = (checks) => (value) =>
  Object.keys(value).every((name) => Object.keys(checks).includes(name)) &&
  Object.entries(checks).every(([name, check]) => check(value[name]));

const isLine = withFields({ label: textLike(/^(topic|clue|meaning|translation|inEnglish)$/), text: isText });
/** @type {Check} An aid never makes the typed text longer. */
const isAid = (aid) => withFields({ typed: textLike(/./), letter: textLike(/^[^$]+$/) })(aid) && aid.letter.length <= aid.typed.length;

const isQuestion = withFields({
  written: textLike(/\p{Alphabetic}/u),
  answer: optional(isText),
  articles: optional(listOf(isText)),
  indefiniteArticles: optional(listOf(isText)),
  otherAnswers: optional(listOf(isText)),
  direction: optional(textLike(/^(ltr|rtl)$/)),
  topic: optional(listOf(isLine)),
  clue: optional(listOf(isLine)),
  meaning: optional(listOf(isLine)),
});

const isHomework = withFields({
  title: isText,
  lives: (lives) => Number.isInteger(lives) && lives >= 1 && lives <= MOST_LIVES,
  picture: textLike(/^(gallows|balloons|none)$/),
  showsClue: isSwitch,
  isDictation: isSwitch,
  isSpelling: isSwitch,
  language: isText,
  clueLanguage: isText,
  scripts: listOf(textLike(/^\w+$/)),
  takesAToZ: isSwitch,
  keys: optional(isText),
  spellingAids: optional(listOf(isAid)),
  questions: (questions) => listOf(isQuestion)(questions) && questions.length > 0 && questions.length <= MOST_QUESTIONS,
});

const isLinkedLesson = withFields({ interface: isText, alphabet: isText, homework: isHomework });

/**
 * @param {string} fragment What follows the `#`.
 * @param {Languages} languages
 * @returns {Data | "damaged" | "tooNew"} The lesson, or the name of the message that says why there is none.
 */
function readLink(fragment, languages) {
  // A link that was copied from a terminal has spaces where its lines ended.
  const parts = fragment.replace(/%20|%0A|%0D|\s/gi, "").split(".");
  const [version, packed, sum] = parts;
  if (parts.slice(3).some(Boolean) || sum !== checksum(`${version}.${packed}`)) return "damaged";
  if (version !== LINK_VERSION) return "tooNew";

  const linked = unpackLesson(packed);
  if (!linked) return "damaged";
  const letterRules = new Map(Object.entries(languages.alphabets)).get(linked.alphabet);
  if (!letterRules) return "tooNew";
  const code = Object.keys(languages.messages).includes(linked.interface) ? linked.interface : "en";
  return { interface: code, messages: languages.messages[code], alphabet: letterRules, homework: linked.homework };
}

/**
 * @param {string} packed
 * @returns {{ interface: string, alphabet: string, homework: Homework } | null}
 */
function unpackLesson(packed) {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const linked = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(inflate(bytes, MOST_LESSON_BYTES)));
    return isLinkedLesson(linked) ? linked : null;
  } catch {
    return null;
  }
}
