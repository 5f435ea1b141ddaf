// Reading text as the game does. Whatever depends on a language is looked up in the program's tables.

/** @param {string} character A mark is no letter: it comes with the letter before it. */
function isLetter(character) {
  return /^(?!\p{M})\p{Alphabetic}$/u.test(character);
}

/**
 * The positions of a text: each character with its marks.
 * @param {string} text
 * @returns {string[]}
 */
function glyphsOf(text) {
  return text.match(/.[\p{M}\p{Join_Control}]*/gsu) ?? [];
}

/**
 * The keys that spell a letter. Unless the language says otherwise, that is the small letter without its accents.
 * @param {string} letter
 */
function keysOf(letter) {
  const [lower] = letter.toLowerCase();
  const [plain, ...rest] = lower.normalize("NFD");
  return alphabet.spellings[letter] ?? (rest.some(isLetter) ? lower : plain);
}

/** @param {string} text */
function spellingOf(text) {
  return [...text].filter(isLetter).map(keysOf).join("");
}

/**
 * Any one key of a place reveals it. Punctuation has none, and is shown from the start.
 * @param {string} written
 */
function placesOf(written) {
  return glyphsOf(written).map((text) => ({ text, keys: spellingOf(text) }));
}

/** @param {string} text */
function small(text) {
  return alphabet.keys.includes("ı") ? text.toLocaleLowerCase("tr") : text.toLowerCase();
}

/** @param {string} letter It stays as it is if its capital would be two letters. */
function capital(letter) {
  const upper = alphabet.keys.includes("ı") ? letter.toLocaleUpperCase("tr") : letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/**
 * Composed accents, single spaces, and plain hyphens and apostrophes. Null if it holds what no word can.
 * @param {string} typed
 */
function tidy(typed) {
  const text = typed
    .normalize()
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .replace(/[’‘ʼ´`]/g, "'")
    .replace(/[\u2010-\u2014]/g, "-")
    .trim();
  const isAllowed = (/** @type {string} */ [first]) => isLetter(first) || alphabet.punctuation.includes(first);
  return glyphsOf(text).every(isAllowed) && !text.includes("''") ? text : null;
}

/**
 * Turns each typing aid into its letter.
 * @param {string} typed
 * @param {TypingAid[]} aids
 */
function compose(typed, aids) {
  return aids.reduce((text, aid) => text.replaceAll(aid.typed, aid.letter), typed);
}

/** @param {string} letter */
function canBeGuessed(letter) {
  const [lower] = small(letter);
  const isOf = (/** @type {string} */ script) => new RegExp(`\\p{Script=${script}}`, "u").test(lower);
  return (homework.takesAToZ && /[a-z]/.test(lower)) || homework.scripts.some(isOf);
}

/**
 * What stands before the word in an answer, and the rest.
 * @param {string} typed
 * @param {Word} word
 * @returns {{ article: "absent" | "right" | "indefinite" | "wrong", rest: string }}
 */
function splitOffArticle(typed, word) {
  const signs = (/** @type {string} */ text) => placesOf(text).filter((place) => !place.keys).length;
  const parts = typed.match(/^(.*?[\s'’])\s*(.*)$/su);
  if (!parts || word.articles.length === 0 || signs(typed) <= signs(word.written)) {
    return { article: "absent", rest: typed };
  }
  const first = parts[1].replace("’", "'").replace(/\s/, " ").toLowerCase();
  const isFirst = (/** @type {string} */ form) => form.toLowerCase() === first;
  const rest = parts[2];
  if (word.articles.some(isFirst)) return { article: "right", rest };
  return { article: word.indefiniteArticles.some(isFirst) ? "indefinite" : "wrong", rest };
}
