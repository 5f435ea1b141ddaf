// The end of an attempt or a practice: the score, and the words to practise.

/** @param {Lesson} lesson */
function drawSummary(lesson) {
  const { unaided, helped } = scoreOf(lesson.progress);
  element("score").replaceChildren(say("score", { won: unaided + helped, played: words.length }));
  element("help-used").hidden = helped === 0;
  element("help-used").replaceChildren(say("countUnaided", { text: unaided }), ", ", say("countHelped", { text: helped }));
  element("praise").replaceChildren(praiseFor(lesson));
  drawStars(lesson.shareKnown);
  element("review").hidden = lesson.toPractise.length === 0;
  element("missed").replaceChildren(...lesson.toPractise.map(listedWord));
  allowScrolling(element("missed"));
}

/** @param {Lesson} lesson */
function praiseFor({ marks, isPractice, shareKnown }) {
  if (shareKnown === 1) return say(isPractice ? "allPractised" : "allRight");
  if (!isPractice) return say(shareKnown >= 0.5 ? "wellDone" : "keepGoing");
  return say("practiceScore", { won: countOf(marks, UNAIDED), played: marks.length - countOf(marks, LEFT_OUT) });
}

/** @param {number} share One star is for finishing, two are for half of the words, and three for all. */
function drawStars(share) {
  const earned = 1 + Math.floor(share * 2);
  [...element("stars").children].forEach((star, index) => star.classList.toggle("earned", index < earned));
}

/** @param {Word} word */
function listedWord(word) {
  // The last line is the translation, if there is one.
  const meaning = word.meaning.slice(-1).map(textOf);
  return make("li", "", make("span", "answer", foreign(word.answer)), " ", make("span", "label", ...meaning));
}
