// Keeping a pupil's work on a learning platform, and reporting it to the gradebook, through SCORM 1.2.

/**
 * @typedef {object} Platform
 * @property {(empty: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 */

// The standard's limits, in characters.
const MOST_SUSPEND_DATA = 4096;
const LONGEST_RESPONSE = 255;

/** @type {Record<string, string>} */
const INTERACTION_RESULTS = { [UNAIDED]: "correct", [HELPED]: "neutral", [MISSED]: "wrong" };

/** @param {Progress} progress The percentage of words that were right without help, the first time. */
function gradeOf({ firstMarks }) {
  return Math.round((100 * countOf(firstMarks, UNAIDED)) / firstMarks.length);
}

/**
 * The platform is in a window around this one, or around the one that opened it.
 * @returns {Platform | undefined}
 */
function findPlatform() {
  for (const innermost of [window, top?.opener]) {
    for (let frame = innermost; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        if (frame.API?.LMSInitialize) return frame.API;
      } catch {
        // A window of another site cannot be read.
      }
    }
  }
}

/**
 * The browser's storage belongs to the computer, not the pupil, so this uses none.
 * @implements {Store}
 */
class PlatformStore {
  isPlatform = true;
  isWorking = true;
  isFinished = false;
  register = newRegister(words, homework.isSpelling);

  /** Nothing, if no platform has opened the page. */
  static connect() {
    const platform = findPlatform();
    return platform && new PlatformStore(platform);
  }

  /** @param {Platform} platform */
  constructor(platform) {
    this.platform = platform;
    // If this fails, so does the first save, and the pupil is told.
    platform.LMSInitialize("");
    // Tabs stand between the registers: this homework's, and those of its earlier words.
    const saved = String(platform.LMSGetValue("cmi.suspend_data")).split("\t").flatMap((text) => readRegister(text) ?? []);
    const own = saved.find(({ id }) => id === this.register.id);
    this.register.pupils = own?.pupils ?? this.register.pupils;
    this.earlier = saved.filter((register) => register !== own && register.pupils.flatMap(scoresOf).length > 0);
    const [progress] = this.register.pupils;
    progress.name = String(platform.LMSGetValue("cmi.core.student_name") ?? "");
    this.reported = { ...progress };

    // Without this, some platforms start afresh next time.
    this.send({ "cmi.core.exit": "suspend", "cmi.core.lesson_status": this.status }, true);
    addEventListener("pagehide", () => this.finish());
    // A page that comes back from the browser's cache has finished, and must connect again.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  get status() {
    return this.register.pupils[0].firstMarks.includes(WAITING) ? "incomplete" : "completed";
  }

  /** Browsers drop requests while a page closes, so each mark is committed at once. */
  save() {
    const [progress] = this.register.pupils;
    const { firstMarks, marks, practice } = this.reported;
    const fresh = words.filter(({ index }) => progress.firstMarks[index] !== firstMarks[index]);
    const values = { "cmi.suspend_data": this.suspendData(), ...(fresh.length > 0 && this.report(fresh)) };
    this.send(values, marks !== progress.marks || practice !== progress.practice);
    this.reported = { ...progress };
  }

  /** @param {Word[]} fresh The words that have just got their first mark. */
  report(fresh) {
    const [progress] = this.register.pupils;
    const cut = (/** @type {string} */ text) => text.slice(0, LONGEST_RESPONSE).replace(/\p{Surrogate}/u, "");
    const count = Number(this.platform.LMSGetValue("cmi.interactions._count")) || 0;
    const interactions = fresh.flatMap((word, offset) => {
      const mark = progress.firstMarks[word.index];
      const response = mark === MISSED ? (progress.misspellings[word.index]?.[0] ?? "") : word.written;
      return Object.entries({
        id: `word-${words.indexOf(word) + 1}`,
        type: "fill-in",
        "correct_responses.0.pattern": cut(word.written),
        student_response: cut(response),
        result: INTERACTION_RESULTS[mark],
      }).map(([name, value]) => [`cmi.interactions.${count + offset}.${name}`, value]);
    });
    return {
      ...Object.fromEntries(interactions),
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(gradeOf(progress)),
      "cmi.core.lesson_status": this.status,
    };
  }

  /** All that fits. The marks always do, and what matters least is left out first. */
  suspendData() {
    const progress = { ...this.register.pupils[0] };
    const register = { ...this.register, pupils: [progress] };
    const registers = [register, ...this.earlier];
    const text = () => registers.map((it) => JSON.stringify(it)).join("\t");
    const isTooLong = () => text().length > MOST_SUSPEND_DATA;

    while (isTooLong() && registers.length > 1) registers.pop();
    if (isTooLong()) register.words = [];
    while (isTooLong() && Object.keys(progress.misspellings).length > 0) {
      const entries = Object.entries(progress.misspellings);
      progress.misspellings = Object.fromEntries(entries.slice(0, Math.floor(entries.length * 0.9)));
    }
    if (isTooLong()) progress.round = null;
    while (isTooLong() && progress.scores.length > 1) progress.scores = progress.scores.filter((_, index) => index !== 1);
    return text();
  }

  /**
   * @param {Record<string, string>} values
   * @param {boolean} commits
   */
  send(values, commits) {
    if (this.isFinished) return;
    // Interactions are optional for a platform, so only the rest must be taken.
    const refused = Object.keys(values).filter((name) => String(this.platform.LMSSetValue(name, values[name])) !== "true");
    const isCommitted = commits ? String(this.platform.LMSCommit("")) === "true" : this.isWorking;
    this.isWorking = isCommitted && refused.every((name) => name.startsWith("cmi.interactions."));
  }

  finish() {
    if (!this.isFinished) this.platform.LMSFinish("");
    this.isFinished = true;
  }
}
