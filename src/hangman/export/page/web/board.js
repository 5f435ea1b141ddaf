// Drawing a round.
/* global homework, element, make, fill, say, foreign, textOf, fit, allowScrolling */
/* exported layOutRound, drawRound, tell, fitRound */

/** @type {Record<string, string>} */
const TONES = { hit: "good", rightWord: "good", miss: "bad", wrongWord: "bad" };

/**
 * Makes the empty places and the keys, which then stay where they are.
 * @param {Round} round
 */
function layOutRound({ word }) {
  const parts = [make("span", "part")];
  for (const { text, keys } of word.places) {
    parts[parts.length - 1].append(make("span", keys ? "place letter" : "place"));
    if (text === " ") parts.push(make("span", "part"));
  }
  element("places").replaceChildren(...parts);
  element("places").dir = element("typed").dir = word.direction;

  const keys = [...(word.ownKeys ?? homework.keys)];
  const buttons = keys.map((key) => {
    const button = make("button", "", foreign(key), make("span", "spoken"));
    button.dataset.key = key;
    return button;
  });
  const keyboard = element("keyboard");
  keyboard.replaceChildren(...buttons);
  keyboard.style.setProperty("--narrow", String(keysInRow(keys.length, { fewestRows: 4, longestRow: 9 })));
  keyboard.style.setProperty("--wide", String(keysInRow(keys.length, { fewestRows: 3, longestRow: 12 })));
}

/**
 * The length that makes the rows even. A few keys get no wider than twenty would.
 * @param {number} keyCount
 * @param {{ fewestRows: number, longestRow: number }} limits
 */
function keysInRow(keyCount, { fewestRows, longestRow }) {
  const rows = Math.max(fewestRows, Math.ceil(keyCount / longestRow));
  return Math.ceil(Math.max(keyCount, 20) / rows);
}

/**
 * @param {Round} round
 * @param {boolean} isTyping Whether a whole word is being typed.
 */
function drawRound(round, isTyping) {
  const isOver = round.outcome !== null;
  const hints = round.isClueShown ? [...round.word.topic, ...round.word.clue] : round.word.topic;
  element("play").classList.toggle("is-over", isOver);
  element("guessing").hidden = isOver || isTyping;
  element("typing").hidden = element("typed").hidden = !isTyping;
  element("status").hidden = isTyping;
  element("ended").hidden = element("card").hidden = !isOver;

  element("lives-text").replaceChildren(say("lives", { lives: round.lives }, "label"));
  element("help-text").replaceChildren(say(round.hasClueToShow ? "showClue" : "buyLetter"));
  element("help").setAttribute("aria-disabled", String(!round.hasClueToShow && round.lives < 2));
  element("hints").replaceChildren(...hints.map(labelled));
  element("spelled").replaceChildren(spelledOut(round));
  drawPlaces(round);
  drawKeys(round, isTyping);
  if (isOver) drawCard(round);
}

/** @param {Round} round */
function drawPlaces(round) {
  element("places").querySelectorAll(".place").forEach((place, index) => {
    const { text, keys } = round.word.places[index];
    const isFound = round.shows(keys);
    if (place.hasChildNodes() || !(isFound || round.outcome)) return;
    place.append(make("span", "", text));
    if (keys) place.classList.add("new", isFound ? "found" : "missed");
  });
}

/**
 * @param {Round} round
 * @param {boolean} isTyping
 */
function drawKeys(round, isTyping) {
  for (const button of element("keyboard").querySelectorAll("button")) {
    const isRight = round.tried.get(button.dataset.key ?? "");
    const isTried = isRight !== undefined;
    const verdict = isRight ? "right" : "wrong";
    button.className = isTried ? verdict : "";
    // A disabled button would lose the focus, and a screen reader its place.
    button.setAttribute("aria-disabled", String(isTried && !isTyping));
    button.lastElementChild?.replaceChildren(isTried ? `, ${homework.messages[verdict]}` : "");
  }
}

/** @param {Round} round */
function drawCard({ word, outcome }) {
  element("card").className = outcome === "won" ? "good" : "bad";
  element("verdict").replaceChildren(say(outcome ?? ""));
  element("answer").replaceChildren(foreign(word.answer));
  element("answer").style.setProperty("--length", String(word.answer.length));
  element("meaning").replaceChildren(...word.meaning.map(labelled));
}

/** @param {Line} line */
function labelled(line) {
  return make("p", line.label, say(line.label, { text: textOf(line) }, "label"));
}

/**
 * The word so far, for a screen reader.
 * @param {Round} round
 */
function spelledOut(round) {
  const names = round.word.places.flatMap(({ text, keys }) => {
    if (!round.shows(keys) && !round.outcome) return [", ", homework.messages.blank];
    return [", ", keys ? foreign(text) : (homework.messages[text] ?? text)];
  });
  return say("spelled", { text: make("span", "", ...names.slice(1)) });
}

/** @param {Reply} reply */
function sentenceFor({ kind, values = {} }) {
  const message = kind === "hit" ? homework.hits[Number(values.count) - 1] : homework.messages[kind];
  const letter = foreign(String(values.letter));
  const typed = foreign(String(values.typed));
  return fill(message, { ...values, letter, typed });
}

/**
 * Says what a move came to, or how the round stands. A screen reader is also told what changed.
 * @param {Round} round
 * @param {Reply | null} reply
 */
function tell(round, reply) {
  const isNews = reply !== null && reply.kind !== "movedOn" && reply.kind !== "clueShown";
  const sentence = isNews ? sentenceFor(reply) : make("span", "", round.word.introduction);
  element("status").replaceChildren(sentence);
  element("status").className = (reply && TONES[reply.kind]) ?? "";

  /** @type {Node[]} */
  const heard = [sentence];
  if (round.outcome) {
    heard.push(...element("card").children);
  } else if (!isNews) {
    heard.unshift(element("round"));
    heard.push(...element("hints").children);
  } else if (reply.counts) {
    heard.push(element("lives-text"), element("spelled"));
  }
  const copies = heard.map((node) => make("span", "", ...node.cloneNode(true).childNodes, " "));
  element("announcer").replaceChildren(...copies);
}

function fitRound() {
  const word = element("word");
  // A word is broken over lines only if it would be too small on one.
  word.classList.remove("wraps");
  if (!fit(word, 0.26)) {
    word.classList.add("wraps");
    fit(word, 0.22);
  }
  for (const id of ["hints", "status", "card"]) fit(element(id), 0.68);
  for (const id of ["word", "hints", "card"]) allowScrolling(element(id));
}
