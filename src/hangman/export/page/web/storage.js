// Keeping the pupils' work in the browser.

/**
 * @typedef {object} Store
 * @property {Register} register This homework's.
 * @property {Register[]} earlier Those of homeworks that had the same title and other words.
 * @property {boolean} isWorking False once a save has failed.
 * @property {boolean} isPlatform Whether a learning platform names the pupil, and gets the result.
 * @property {() => void} save
 */

/** Chromium gives all files on a disk the same storage, so each homework has a key of its own. */
const KEY_PREFIX = "hangman-pupils-";

/** @implements {Store} */
class BrowserStore {
  isPlatform = false;
  isWorking = true;
  register = newRegister(words, homework.isSpelling);
  key = KEY_PREFIX + this.register.id;
  /** @type {Register[]} */
  earlier = [];

  constructor() {
    try {
      const saved = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
      const registers = saved.flatMap((key) => readRegister(localStorage.getItem(key)) ?? []);
      const old = openOldLesson();
      const isOldNew = old && !registers.some(({ id }) => id === old.id);
      if (isOldNew) registers.push(old);

      const isOwn = (/** @type {Register} */ { id }) => id === this.register.id;
      const hasScore = (/** @type {Register} */ { pupils }) => pupils.flatMap(scoresOf).length > 0;
      this.earlier = registers.filter((it) => it.title === homework.title && !isOwn(it) && hasScore(it));
      this.register = registers.find(isOwn) ?? this.register;

      if (isOldNew) localStorage.setItem(KEY_PREFIX + old.id, JSON.stringify(old));
      // Storage that can be read may still be full.
      localStorage.setItem("hangman-trial", "");
      localStorage.removeItem("hangman-trial");
    } catch {
      this.isWorking = false;
    }
  }

  save() {
    try {
      localStorage.setItem(this.key, JSON.stringify(this.register));
      this.isWorking = true;
    } catch {
      this.isWorking = false;
    }
  }

  /** @param {() => void} redraw Called when the same homework has gone on in another tab. */
  follow(redraw) {
    addEventListener("storage", ({ key, newValue }) => {
      const register = key === this.key && readRegister(newValue);
      if (!register) return;
      this.register = register;
      redraw();
    });
  }
}
