// One round of hangman, by the rules of the game.

/** @typedef {{ kind: "guess" | "buy", text: string } | { kind: "clue" | "pass" }} Move */

/**
 * What a move came to. The kind is also the name of its message.
 * @typedef {object} Reply
 * @property {string} kind
 * @property {boolean} counts Whether it changed the round.
 * @property {Record<string, string | number>} [values]
 * @property {boolean} [startsHangman] Whether it ended the asking of a spelling round, with no win.
 * @property {string} [misspelling] What was typed, if it was a wrong try at the word.
 */

// The marks that a word can get. They are stored, so they never change.
const UNAIDED = "u";
const HELPED = "h";
const MISSED = "m";

class Round {
  /** @type {Move[]} Those that counted. Playing them again restores the round. */
  moves = [];
  /** @type {Map<string, boolean>} Each letter or word tried, and whether it was right. */
  tried = new Map();
  isGuessedWhole = false;

  /**
   * @param {Word} word
   * @param {{ lives: number, showsClue: boolean }} rules
   */
  constructor(word, { lives, showsClue }) {
    this.word = word;
    this.lives = lives;
    this.isClueShown = showsClue;
    this.letters = word.places.map((place) => place.keys).filter(Boolean);
    this.spelling = this.letters.join("");
  }

  /** @param {string} keys The keys of a place. Any one of them reveals it. */
  shows(keys) {
    return keys === "" || this.isGuessedWhole || [...keys].some((key) => this.tried.get(key));
  }

  get hidden() {
    return this.letters.filter((keys) => !this.shows(keys));
  }

  /** @returns {"won" | "lost" | null} */
  get outcome() {
    if (this.lives === 0) return "lost";
    return this.hidden.length === 0 ? "won" : null;
  }

  /** @returns {string | null} Null until it is settled. */
  get mark() {
    if (this.outcome !== "won") return this.outcome && MISSED;
    return this.moves.some((move) => move.kind === "buy") ? HELPED : UNAIDED;
  }

  /** Whether the word is to be written before any blanks are shown. */
  get isAsking() {
    return false;
  }

  /** Whether the round is over, and the word is still to be written once more. */
  get wantsCopy() {
    return false;
  }

  get hasClueToShow() {
    return !this.isClueShown && this.word.clue.length > 0;
  }

  /** @returns {Move} What asking for help means now: the clue, or else a letter for a life. */
  helpMove() {
    if (this.hasClueToShow) return { kind: "clue" };
    const choices = [...new Set(this.hidden.map(([key]) => key))];
    return { kind: "buy", text: choices[Math.floor(Math.random() * choices.length)] };
  }

  /**
   * @param {Move} move
   * @returns {Reply | null} Null if the move has no meaning now.
   */
  play(move) {
    const reply = this.replyTo(move);
    if (reply?.counts) this.moves.push(move);
    return reply;
  }

  /**
   * @param {Move} move
   * @returns {Reply | null}
   */
  replyTo(move) {
    if (this.outcome) return null;
    if (move.kind === "guess") return this.guess(move.text.trim());
    if (move.kind === "buy") return this.buy(move.text);
    this.isClueShown = true;
    return { kind: "clueShown", counts: true };
  }

  /**
   * @param {string} typed A letter or a whole word.
   * @returns {Reply}
   */
  guess(typed) {
    const refuse = (/** @type {string} */ kind, values = {}) => ({ kind, counts: false, values: { typed, ...values } });
    const { article, rest } = splitOffArticle(typed, this.word);
    const text = article === "wrong" ? typed : rest;
    const guess = this.read(text);
    const wanted = this.letters.length;

    if (guess?.isLetter) {
      const [key] = guess.keys;
      return this.tried.has(key) ? refuse("repeat") : this.guessLetter(key);
    }
    if (this.isOtherAnswer(text)) return refuse("otherAnswer");
    if (!guess) return refuse(article === "wrong" ? "wrongArticle" : "notLetters");
    if (guess.length !== wanted && [...guess.keys].length !== [...this.spelling].length) {
      const misspelling = differences(guess.keys, this.spelling).isAlike ? guess.text : undefined;
      return { ...refuse("wrongLength", { given: guess.length, wanted }), misspelling };
    }
    if (this.tried.has(guess.keys)) return refuse("repeat");

    this.isGuessedWhole = guess.keys === this.spelling;
    this.record(guess.keys, this.isGuessedWhole);
    if (this.isGuessedWhole) return { kind: "rightWord", counts: true };
    return { kind: "wrongWord", counts: true, values: { typed }, misspelling: guess.text };
  }

  /**
   * Null if it is neither a letter nor a word. Spaces and punctuation are taken only if the word has some.
   * @param {string} typed
   */
  read(typed) {
    // The colon of a phrase is no typing aid.
    const isCopy = small(typed) === small(this.word.written);
    const text = tidy(isCopy ? typed : compose(typed, alphabet.typingAids)) ?? "";
    const letters = [...text].filter(isLetter);
    const hasSigns = [...text].some((character) => alphabet.punctuation.includes(character));
    const takesSigns = this.letters.length < this.word.places.length;
    const isOneLetter = letters.length === 1 && !hasSigns;
    const isWord = letters.length > 1 || letters.length === this.letters.length;
    if (!letters.every(canBeGuessed) || (hasSigns && !takesSigns) || !(isOneLetter || isWord)) return null;
    return { text, keys: spellingOf(text), length: letters.length, isLetter: isOneLetter };
  }

  /** @param {string} typed Whether it fits the clue, but is not the word that is wanted. */
  isOtherAnswer(typed) {
    const keys = spellingOf(compose(typed, alphabet.typingAids));
    return keys !== this.spelling && this.word.otherAnswers.some((other) => spellingOf(other) === keys);
  }

  /**
   * It never takes the last life.
   * @param {string} letter
   * @returns {Reply}
   */
  buy(letter) {
    if (this.lives < 2) return { kind: "lastLife", counts: false };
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
    const hiddenBefore = this.hidden.length;
    this.record(letter, isRight);
    // The other key of a place that has two may have shown it already.
    const count = Math.max(1, hiddenBefore - this.hidden.length);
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
