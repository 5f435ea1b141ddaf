// A round of a spelling test: the first answer is the mark. game/spelling.rs has the rules.

/**
 * @typedef {object} Answer
 * @property {string} text
 * @property {string} wanted The word, with its article if the answer has one.
 * @property {"onlyAccent" | "onlyArticle" | "wrongWord" | null} mistake The name of its message.
 * @property {boolean} hasOtherCapitals
 */

/** @param {string} text It loses its punctuation, and œ is oe, since even French keyboards lack it. */
function whatCounts(text) {
  const kept = [...text].filter((character) => !alphabet.unspelled.includes(character)).join("");
  return kept.trim().replace(/\s+/g, " ").replaceAll("œ", "oe").replaceAll("Œ", "Oe");
}

/** @param {string} text */
function unaccented(text) {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

class SpellingRound extends Round {
  /** @type {Answer | null} */
  firstAnswer = null;
  hasPassed = false;
  isCopied = false;
  isClueShown = true;

  get isAsking() {
    return !this.firstAnswer && !this.hasPassed;
  }

  get mark() {
    if (this.isAsking) return null;
    return this.firstAnswer?.mistake === null ? UNAIDED : MISSED;
  }

  get wantsCopy() {
    return this.outcome !== null && this.mark === MISSED && !this.isCopied;
  }

  /** The name of the message that heads the end of the round. */
  get verdict() {
    if (this.isCopied) return "copiedRight";
    if (this.mark === UNAIDED) return "won";
    return this.outcome === "won" ? "found" : "lost";
  }

  /** @returns {Move} */
  helpMove() {
    return this.isAsking ? { kind: "pass" } : super.helpMove();
  }

  /**
   * @param {Move} move
   * @returns {Reply | null}
   */
  replyTo(move) {
    if (this.isAsking && move.kind === "guess") return this.answer(move.text.trim());
    if (this.wantsCopy && move.kind === "guess") return this.copy(move.text.trim());
    if (!this.isAsking) return super.replyTo(move);
    this.hasPassed = true;
    return { kind: "passed", counts: true, startsHangman: true };
  }

  /**
   * @param {string} typed
   * @returns {Reply}
   */
  answer(typed) {
    const answer = this.judge(typed, false);
    if (typeof answer === "string") return { kind: answer, counts: false, values: { typed } };
    this.firstAnswer = answer;
    this.isGuessedWhole = !answer.mistake;
    if (!answer.mistake) return { kind: "rightWord", counts: true };
    const { mistake, text } = answer;
    return { kind: mistake, counts: true, values: { typed: text }, misspelling: text, startsHangman: true };
  }

  /**
   * @param {string} typed
   * @returns {Reply}
   */
  copy(typed) {
    const answer = this.judge(typed, this.firstAnswer?.mistake === "onlyArticle");
    if (typeof answer === "string") return { kind: answer, counts: false, values: { typed } };
    this.isCopied = !answer.mistake;
    return { kind: this.isCopied ? "rightCopy" : "wrongCopy", counts: this.isCopied, values: { typed } };
  }

  /**
   * @param {string} line
   * @param {boolean} needsArticle
   * @returns {Answer | string} Or the name of the reason why it is not marked.
   */
  judge(line, needsArticle) {
    // The note of "el agua (f)" may be typed too.
    const gender = this.word.answer.split(this.word.written).pop();
    const typed = gender && line.endsWith(gender) ? line.slice(0, -gender.length) : line;
    // The colon of a phrase is no typing aid, so the line gets a try as it stands.
    const plain = this.judgeExactly(typed, needsArticle);
    if (typeof plain !== "string" && !plain.mistake) return plain;
    // The keys for ế begin with those for ê.
    const aids = [...alphabet.spellingAids, ...(homework.spellingAids ?? [])];
    return this.judgeExactly(compose(typed, aids.sort((a, b) => b.typed.length - a.typed.length)), needsArticle);
  }

  /**
   * @param {string} typed
   * @param {boolean} needsArticle
   * @returns {Answer | string}
   */
  judgeExactly(typed, needsArticle) {
    const { word } = this;
    const text = tidy(typed) ?? typed;
    if (![...spellingOf(text)].some(canBeGuessed)) return "notLetters";
    const { article, rest } = splitOffArticle(text, word);
    if (this.isOtherAnswer(rest)) return "otherAnswer";

    const [given, listed] = [whatCounts(rest), whatCounts(word.written)];
    const isSpelled = small(given) === small(listed);
    const followsWord = small(given).match(/[ '](.*)/su)?.[1] === small(listed);
    if (followsWord && word.articles.length === 0) return "wordAlone";
    if (isSpelled && needsArticle && ["absent", "indefinite"].includes(article)) return "needsArticle";
    /** @type {Answer["mistake"]} */
    let mistake = "wrongWord";
    if (isSpelled) mistake = article === "wrong" ? "onlyArticle" : null;
    else if (article !== "wrong" && unaccented(small(given)) === unaccented(small(listed))) mistake = "onlyAccent";
    const before = article === "wrong" ? word.articles[0] : text.slice(0, text.length - rest.length);
    return { text, wanted: before + word.written, mistake, hasOtherCapitals: given !== listed };
  }
}
