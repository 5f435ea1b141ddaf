// One pupil's way through the words: an attempt, its practice, and the next attempt.

class Lesson {
  /** @type {Round | undefined} Nothing, once the attempt or the practice has ended. */
  round;

  /** @param {Progress} progress It is kept up to date. */
  constructor(progress) {
    this.progress = progress;
    const saved = progress.round;
    const word = this.words.find(({ index }) => index === saved?.index);
    this.deal(word);
    if (word) saved?.moves.forEach((move) => this.play(move));
  }

  get isPractice() {
    return this.progress.practice !== "";
  }

  /** Those of the attempt, or of the practice. */
  get marks() {
    return this.progress.practice || this.progress.marks;
  }

  get words() {
    return words.filter(({ index }) => this.marks[index] !== LEFT_OUT);
  }

  /** The words that were missed, or won with bought letters. */
  get toPractise() {
    return words.filter(({ index }) => [MISSED, HELPED].includes(this.marks[index]));
  }

  /** The share of all words that have been won without help, in the attempt or in practice. */
  get shareKnown() {
    return [...this.marks].filter((mark) => mark === UNAIDED || mark === LEFT_OUT).length / words.length;
  }

  /** The list shows the answers, so it is there after the end, and before a spelling test. */
  get canStudy() {
    return !this.round || (homework.isSpelling && !hasBegun(this.progress));
  }

  deal(word = words.find(({ index }) => this.marks[index] === WAITING)) {
    this.round = word && new (homework.isSpelling ? SpellingRound : Round)(word, homework);
    this.progress.round = null;
  }

  /**
   * @param {Move} move
   * @returns {Reply | null} Null if the move has no meaning now.
   */
  play(move) {
    const { round, progress } = this;
    const reply = round?.play(move);
    if (!round || !reply) return null;
    if (reply.counts) progress.round = { index: round.word.index, moves: round.moves };
    noteMisspelling(progress, round.word, reply);
    noteMark(progress, round);
    return reply;
  }

  practise(chosen = this.toPractise) {
    const indices = new Set(chosen.map((word) => word.index));
    this.progress.practice = words.map((_, index) => (indices.has(index) ? WAITING : LEFT_OUT)).join("");
    this.deal();
  }

  /** The score so far is kept. */
  startAgain() {
    const { progress } = this;
    progress.scores = scoresOf(progress);
    progress.attempt += Number(hasBegun(progress));
    progress.marks = WAITING.repeat(words.length);
    progress.practice = "";
    this.deal();
  }
}
