// The end of the lesson: the score, the missed words and the result for the teacher.
/* global homework, element, make, say, foreign, textOf, allowScrolling */
/* exported drawSummary, drawResult, copyResult */

/** @param {Lesson} lesson */
function drawSummary(lesson) {
  const { missed, score } = lesson.pass;
  element("score").replaceChildren(say("score", lesson.first.score));
  element("praise").replaceChildren(say(praiseFor(lesson), score));
  drawStars(lesson);
  element("review").hidden = missed.length === 0;
  element("missed").replaceChildren(...missed.map(missedWord));
  allowScrolling(element("missed"));
  /** @type {HTMLInputElement} */ (element("name")).value = lesson.name;
  drawResult(lesson);
}

/** @param {Lesson} lesson */
function praiseFor({ pass, isPractice }) {
  if (pass.missed.length === 0) return isPractice ? "allPractised" : "allRight";
  if (isPractice) return "practiceScore";
  return pass.score.won >= pass.missed.length ? "wellDone" : "keepGoing";
}

/**
 * One for finishing, two for half of the words, and three for all. Practice counts.
 * @param {Lesson} lesson
 */
function drawStars({ first, pass }) {
  const share = 1 - pass.missed.length / first.rounds.length;
  const earned = 1 + Math.floor(share * 2);
  [...element("stars").children].forEach((star, index) => star.classList.toggle("earned", index < earned));
}

/** @param {Word} word */
function missedWord(word) {
  // The last line is the translation, if there is one.
  const meaning = word.meaning.slice(-1).map(textOf);
  return make("li", "", make("span", "answer", foreign(word.answer)), " ", make("span", "label", ...meaning));
}

/**
 * Practice never changes the first score. It is added to the result, as a new start is.
 * @param {Lesson} lesson
 */
function drawResult({ name, attempt, first, pass, isPractice }) {
  const missed = first.missed.map((word) => word.written).join(", ");
  const lines = [
    homework.title,
    name.trim() && say("named", { text: foreign(name.trim(), "") }),
    say("score", first.score),
    missed && say("missed", { text: foreign(missed) }),
    isPractice && say("practiceScore", pass.score),
    attempt > 1 && say("attempt", { attempt }),
  ];
  element("result").replaceChildren(...lines.flatMap((line) => (line ? ["\n", line] : [])).slice(1));
  element("copied").replaceChildren();
}

async function copyResult() {
  const result = element("result");
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(result.textContent ?? "");
  } catch {
    // Plain http and a platform's frame have no clipboard, but can copy a selection.
    getSelection()?.selectAllChildren(result);
    isCopied = document.execCommand("copy");
  }
  element("copied").replaceChildren(say(isCopied ? "copied" : "copyByHand"));
}
