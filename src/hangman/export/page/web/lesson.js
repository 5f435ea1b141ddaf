// The lesson and its practice. It is saved as the list of its moves, and restored by playing them.
/* global homework, words, Round */
/* exported Lesson */

/** @typedef {{ kind: "guess", text: string } | { kind: "help" | "next" | "practise" }} Move */

/** One go through some words: all of them, or those missed in the pass before. */
class Pass {
  index = 0;

  /** @param {Word[]} chosen */
  constructor(chosen) {
    this.rounds = chosen.map((word) => new Round(word));
  }

  get missed() {
    return this.rounds.filter((round) => round.outcome === "lost").map((round) => round.word);
  }

  get score() {
    return { won: this.rounds.length - this.missed.length, played: this.rounds.length };
  }
}

class Lesson {
  /** Chromium gives all files on a disk the same storage, so the name tells homeworks apart. */
  static storageKey = `hangman-homework-${homework.id}`;

  first = new Pass(words);
  pass = this.first;
  /** @type {Move[]} */
  moves = [];
  name = "";
  attempt = 1;

  /** The saved lesson. It is a new one if storage is empty, refused or damaged. */
  static load() {
    try {
      const saved = JSON.parse(localStorage.getItem(Lesson.storageKey) ?? "");
      const lesson = new Lesson();
      lesson.name = String(saved.name ?? "");
      lesson.attempt = Number(saved.attempt) || 1;
      for (const move of saved.moves) lesson.play(move);
      return lesson;
    } catch {
      return new Lesson();
    }
  }

  save() {
    const { name, attempt, moves } = this;
    try {
      localStorage.setItem(Lesson.storageKey, JSON.stringify({ name, attempt, moves }));
    } catch {
      // The lesson then lasts as long as the page is open.
    }
  }

  /** @returns {Round | undefined} Nothing, once the pass has ended. */
  get round() {
    return this.pass.rounds[this.pass.index];
  }

  get isPractice() {
    return this.pass !== this.first;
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
    const { round, pass } = this;
    if (round && !round.outcome) {
      if (move.kind === "guess") return round.guess(move.text);
      return move.kind === "help" ? round.help() : null;
    }
    if (round && move.kind === "next") {
      pass.index += 1;
    } else if (!round && move.kind === "practise" && pass.missed.length > 0) {
      this.pass = new Pass(pass.missed);
    } else {
      return null;
    }
    return { kind: "movedOn", counts: true };
  }
}
