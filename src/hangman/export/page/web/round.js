// One round. Whatever depends on a language is looked up in the program's tables.
/* global homework */
/* exported Round, spellingOf */

/**
 * What a move came to. The kind is also the name of its message.
 * @typedef {object} Reply
 * @property {string} kind
 * @property {boolean} counts Whether it changed the round.
 * @property {Record<string, string | number>} [values]
 */

/** The keys that spell each letter that can be typed. */
const spellingOf = new Map(
  Object.entries(homework.spellings).flatMap(([keys, letters]) => [...letters].map((letter) => [letter, keys])),
);

/**
 * Typed text as keys, or null if it holds something that no word can.
 * @param {string} typed
 * @param {Homework["typingAids"]} typingAids
 */
function readGuess(typed, typingAids) {
  const composed = typingAids.reduce((text, aid) => text.replaceAll(aid.typed, aid.letter), typed);
  const guess = { keys: "", length: 0, isPhrase: false };
  for (const character of composed.normalize()) {
    const keys = spellingOf.get(character);
    if (keys) {
      guess.keys += keys;
      guess.length += 1;
    } else if (homework.punctuation.includes(character)) {
      guess.isPhrase = true;
    } else if (!/[\p{M}\p{Cf}]/u.test(character)) {
      return null;
    }
  }
  return guess;
}

class Round {
  lives = homework.lives;
  isClueShown = homework.showsClue;
  isGuessedWhole = false;
  /** @type {Map<string, boolean>} Each letter or word tried, and whether it was right. */
  tried = new Map();

  /** @param {Word} word */
  constructor(word) {
    this.word = word;
    this.letters = word.places.map((place) => place.keys).filter(Boolean);
    this.spelling = this.letters.join("");
  }

  /** @param {string} keys The keys of a place. Any one of them reveals it. */
  shows(keys) {
    return keys === "" || this.isGuessedWhole || [...keys].some((key) => this.tried.get(key));
  }

  get hiddenCount() {
    return this.letters.filter((keys) => !this.shows(keys)).length;
  }

  /** @returns {"won" | "lost" | null} */
  get outcome() {
    if (this.lives === 0) return "lost";
    return this.hiddenCount === 0 ? "won" : null;
  }

  get hasClueToShow() {
    return !this.isClueShown && this.word.clue.length > 0;
  }

  /**
   * @param {string} text A letter or a whole word.
   * @returns {Reply}
   */
  guess(text) {
    const typed = text.trim();
    const refuse = (/** @type {string} */ kind, values = {}) => ({ kind, counts: false, values: { typed, ...values } });
    // The colon of a phrase is no typing aid.
    const isCopy = typed.toLowerCase() === this.word.written.toLowerCase();
    const isPhrase = this.letters.length < this.word.places.length;
    const wanted = this.letters.length;
    const guess = readGuess(typed, isCopy ? [] : homework.typingAids);

    if (!guess || guess.length === 0) return refuse("notLetters");
    if (guess.length === 1 && !guess.isPhrase) {
      const [key] = guess.keys;
      return this.tried.has(key) ? refuse("repeat") : this.guessLetter(key);
    }
    if (this.word.otherAnswers.includes(guess.keys)) return refuse("otherAnswer");
    if (guess.isPhrase && (!isPhrase || guess.length === 1)) return refuse("notLetters");
    if (guess.length !== wanted && [...guess.keys].length !== [...this.spelling].length) {
      return refuse("wrongLength", { given: guess.length, wanted });
    }
    if (this.tried.has(guess.keys)) return refuse("repeat");

    this.isGuessedWhole = guess.keys === this.spelling;
    this.record(guess.keys, this.isGuessedWhole);
    return { kind: this.isGuessedWhole ? "rightWord" : "wrongWord", counts: true, values: { typed } };
  }

  /**
   * Shows the clue, or else a letter for a life. It never takes the last life.
   * @returns {Reply}
   */
  help() {
    if (this.hasClueToShow) {
      this.isClueShown = true;
      return { kind: "clueShown", counts: true };
    }
    const isHidden = (/** @type {string} */ key) => this.letters.some((keys) => keys.startsWith(key) && !this.shows(keys));
    const letter = [...this.word.lettersToBuy].find(isHidden);
    if (this.lives < 2 || !letter) return { kind: "lastLife", counts: false };
    this.record(letter, true);
    this.lives -= 1;
    return { kind: "bought", counts: true, values: { letter } };
  }

  /**
   * @param {string} letter
   * @returns {Reply}
   */
  guessLetter(letter) {
    const isRight = this.spelling.includes(letter);
    const hiddenBefore = this.hiddenCount;
    this.record(letter, isRight);
    // The other key of a place that has two may have shown it already.
    const count = Math.max(1, hiddenBefore - this.hiddenCount);
    return { kind: isRight ? "hit" : "miss", counts: true, values: { letter, count } };
  }

  /**
   * @param {string} keys
   * @param {boolean} isRight
   */
  record(keys, isRight) {
    this.tried.set(keys, isRight);
    if (!isRight) this.lives -= 1;
  }
}
