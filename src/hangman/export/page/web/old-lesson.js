// Opening a lesson that a page of hangman 0.3.0 saved. That is a name and a list of moves, with no words.

/** @typedef {{ kind: "guess", text: string } | { kind: "help" | "next" | "practise" }} OldMove */

/**
 * The page that this one replaced. old_page.rs says what each field means.
 * @typedef {object} OldPage
 * @property {string} id
 * @property {number} lives
 * @property {boolean} showsClue
 * @property {(Question & { lettersToBuy?: string })[]} questions
 */

const OLD_KEY_PREFIX = "hangman-homework-";

/**
 * The lesson of the page that this one replaced. If that page is not known, it is one whose moves
 * fit these words in this order, and have won one of them.
 * @returns {Register | undefined}
 */
function openOldLesson() {
  const { replaces, title, isSpelling } = homework;
  const isCandidate = (/** @type {string} */ key) =>
    replaces ? key === OLD_KEY_PREFIX + replaces.id : key.startsWith(OLD_KEY_PREFIX) && !isSpelling;
  for (const key of Object.keys(localStorage).filter(isCandidate)) {
    try {
      const saved = JSON.parse(localStorage.getItem(key) ?? "");
      const register = replay(saved.moves, replaces ?? homework);
      const [progress] = register.pupils;
      const isOurs = replaces || (/[uh]/.test(progress.marks) && (saved.title ?? title) === title);
      if (!isOurs) continue;
      progress.name = String(saved.name ?? "");
      progress.attempt = Math.floor(saved.attempt) || 1;
      // The old page can still open it, but no other homework takes it.
      localStorage.setItem(key, JSON.stringify({ ...saved, title }));
      return register;
    } catch {
      // It is damaged, or belongs to other words.
    }
  }
}

/**
 * Throws if the moves do not fit the page.
 * @param {OldMove[]} moves
 * @param {Omit<OldPage, "id">} page
 */
function replay(moves, page) {
  const oldWords = prepared(page.questions);
  const register = newRegister(oldWords, false);
  const [progress] = register.pupils;
  let rounds = oldWords.map((word) => new Round(word, page));

  moves.forEach((move, position) => {
    const [round] = rounds;
    if (move.kind === "practise" && !round) {
      const marks = [...(progress.practice || progress.marks)];
      progress.practice = marks.map((mark) => (mark === MISSED ? WAITING : LEFT_OUT)).join("");
      rounds = oldWords.filter(({ index }) => marks[index] === MISSED).map((word) => new Round(word, page));
    } else if (move.kind === "next" && round.outcome) {
      rounds.shift();
      progress.round = null;
    } else {
      const { lettersToBuy } = page.questions[oldWords.indexOf(round.word)];
      const reply = round.play(asMove(move, round, lettersToBuy ?? unguessed(round, moves.slice(position))));
      // A letter from a to z cost a life on any list.
      if (reply?.kind === "notLetters") round.record(String(position), false);
      else if (!reply?.counts) throw new Error("the move does not fit");
      noteMisspelling(progress, round.word, reply);
      noteMark(progress, round);
      progress.round = { index: round.word.index, moves: round.moves };
    }
  });
  return register;
}

/**
 * @param {OldMove} move
 * @param {Round} round
 * @param {string} lettersToBuy In the order of the hints.
 * @returns {Move}
 */
function asMove(move, round, lettersToBuy) {
  if (move.kind === "guess") return move;
  if (move.kind === "help" && round.hasClueToShow) return { kind: "clue" };
  const text = [...lettersToBuy].find((letter) => round.hidden.some((keys) => keys.startsWith(letter)));
  if (move.kind !== "help" || !text) throw new Error("the move does not fit");
  return { kind: "buy", text };
}

/**
 * The letters that can have been bought: those that the rest of the round does not guess.
 * @param {Round} round
 * @param {OldMove[]} later
 */
function unguessed(round, later) {
  const guessed = new Set();
  for (const move of later) {
    if (move.kind === "next") break;
    if (move.kind === "guess") guessed.add(round.read(move.text.trim())?.keys);
  }
  return [...round.spelling].filter((letter) => !guessed.has(letter)).join("");
}
