// Drawing a round.

/**
 * What the screen shows beyond the round itself.
 * @typedef {object} Entry
 * @property {boolean} isTyping Whether a whole word is being typed.
 * @property {boolean} isCovered Whether typing has begun, which covers a word that was shown.
 */

/** @type {Record<string, string>} */
const TONES = { hit: "good", miss: "bad", wrongWord: "bad", onlyAccent: "bad", onlyArticle: "bad", wrongCopy: "bad" };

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
  element("places").dir = typedField.dir = word.direction;
  layOutKeys(word);
}

/**
 * How a word is asked for: by its clue, by the voice, or by showing it.
 * @param {Word} word
 */
function cueFor(word) {
  if (homework.isDictation && findVoice()) return "listen";
  if (word.clue.length > 0) return "clue";
  // To show it now might give a dictation away.
  return homework.isDictation && areVoicesLoading ? "wait" : "look";
}

/**
 * @param {Round} round
 * @param {Entry} entry
 */
function drawRound(round, entry) {
  const { word, isAsking } = round;
  const { isTyping } = entry;
  const isCopying = isTyping && round.wantsCopy;
  const isWriting = isAsking || isCopying;
  const isOver = round.outcome !== null && !isCopying;
  element("game").classList.toggle("is-over", isOver);
  element("game").classList.toggle("is-writing", isWriting);
  element("word").hidden = isWriting;
  element("guessing").hidden = isOver || isTyping;
  element("typing").hidden = typedField.hidden = !isTyping;
  element("status").hidden = isTyping && !isWriting;
  element("ended").hidden = element("card").hidden = !isOver;
  element("write-again").hidden = !round.wantsCopy;
  element("next").classList.toggle("primary", !round.wantsCopy);

  // A first answer does not tell whether a word or a phrase is wanted.
  const label = messages[isWriting ? "yourAnswer" : wordingFor(word, "wholeWord")];
  typedField.placeholder = label;
  typedField.setAttribute("aria-label", label);
  element("whole-word-text").replaceChildren(isAsking ? "" : label);
  element("cancel").replaceChildren(say(isAsking ? "pass" : isCopying ? "skip" : "cancel"));
  element("submit").replaceChildren(say(isWriting ? "check" : "guess"));
  element("lives-text").replaceChildren(say("lives", { lives: round.lives }, "label"));
  element("help-text").replaceChildren(say(round.hasClueToShow ? "showClue" : "buyLetter"));
  element("help").setAttribute("aria-disabled", String(!round.hasClueToShow && round.lives < 2));
  element("hints").replaceChildren(...hintsFor(round, entry));
  element("spelled").replaceChildren(isWriting ? "" : spelledOut(round));
  drawPlaces(round);
  drawKeys(round, isTyping);
  if (isOver) drawCard(round);
}

/**
 * @param {Round} round
 * @param {Entry} entry
 */
function hintsFor(round, { isTyping, isCovered }) {
  const { word } = round;
  const model = make("p", "model", foreign((word.articles[0] ?? "") + word.written));
  if (round.wantsCopy && isTyping) return [model];
  if (round.isAsking && cueFor(word) === "look") {
    return [isCovered ? make("p", "model covered", make("span", "spoken", messages.covered)) : model];
  }
  const hints = [...word.topic, ...(round.isClueShown ? word.clue : [])].map(labelled);
  const isMute = homework.isDictation && !homework.isSpelling && cueFor(word) === "look";
  return isMute ? [...hints, make("p", "label", messages.noVoice)] : hints;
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

/** @param {Round} round */
function drawCard(round) {
  const { word, outcome } = round;
  const spelling = round instanceof SpellingRound ? round : null;
  const isGood = spelling ? !spelling.wantsCopy : outcome === "won";
  element("card").className = isGood ? "good" : "bad";
  element("verdict").replaceChildren(say(wordingFor(word, spelling?.verdict ?? outcome ?? "")));
  element("answer").replaceChildren(foreign(word.answer));
  element("answer").style.setProperty("--length", String(word.answer.length));
  element("meaning").replaceChildren(...(spelling ? remarksOn(spelling) : []), ...word.meaning.map(labelled));
}

/**
 * The first answer beside the word, and what was wrong with it.
 * @param {SpellingRound} round
 */
function remarksOn({ word, firstAnswer, wantsCopy }) {
  if (!firstAnswer) return [];
  const { text, wanted, mistake, hasOtherCapitals } = firstAnswer;
  const remark = (/** @type {string} */ name) => make("p", "remark", say(name, { text: foreign(word.written) }));
  if (!wantsCopy) return !mistake && hasOtherCapitals ? [remark("mindCapitals")] : [];
  const remarks = mistake && mistake !== "wrongWord" ? [remark(mistake)] : [];
  const { segments } = differences(text, wanted);
  const marked = (/** @type {"typed" | "wanted"} */ side, /** @type {string} */ tag) => {
    const shown = foreign("");
    shown.append(...segments.map((it) => (it.differs && it[side] ? make(tag, "", it[side]) : it[side])));
    return shown;
  };
  const arrow = make("span", "label", word.direction === "rtl" ? " ← " : " → ");
  const both = make("span", "comparison", marked("typed", "del"), arrow, marked("wanted", "ins"));
  both.dir = word.direction;
  return [make("p", "written", say("youWrote", { text: both }, "label")), ...remarks];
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
  /** @type {Record<string, string>} */
  const signs = { " ": messages.space, "-": messages.hyphen, "'": messages.apostrophe };
  const names = round.word.places.flatMap(({ text, keys }) => {
    if (!round.shows(keys) && !round.outcome) return [", ", messages.blank];
    return [", ", keys ? foreign(text) : (signs[text] ?? text)];
  });
  return say("spelled", { text: make("span", "", ...names.slice(1)) });
}

/**
 * @param {Round} round
 * @param {Reply} reply
 */
function newsOf({ word }, { kind, values = {}, startsHangman }) {
  const letter = foreign(String(values.letter));
  const news = say(wordingFor(word, kind), { ...values, letter, typed: foreign(String(values.typed)) });
  const double = word.places.find(({ keys }) => [...keys].length > 1 && keys.includes(String(values.letter)));
  if (double) news.append(" ", say("twoKeys", { letter: foreign(double.text), text: foreign(double.keys) }));
  if (startsHangman) news.append(" ", say("findIt"));
  return news;
}

/**
 * What the pupil is to do now.
 * @param {Round} round
 * @param {Entry} entry
 */
function taskOf(round, { isTyping, isCovered }) {
  if (round.wantsCopy && isTyping) return say("copyIt");
  if (!round.isAsking) return say(wordingFor(round.word, "dealt"), { count: round.letters.length });
  const look = homework.isDictation ? "lookForNoVoice" : "lookForNoClue";
  const tasks = { clue: "writeIt", listen: "listenAndWrite", wait: "findingVoice", look: isCovered ? "covered" : look };
  return say(tasks[cueFor(round.word)]);
}

/**
 * Says what a move came to, or how the round stands. A screen reader is also told what changed.
 * @param {Round} round
 * @param {Entry} entry
 * @param {Reply | null} reply
 */
function tell(round, entry, reply) {
  const isNews = reply !== null && reply.kind in messages;
  const status = isNews ? newsOf(round, reply) : taskOf(round, entry);
  element("status").replaceChildren(status);
  element("status").className = (reply && TONES[reply.kind]) ?? "";

  /** @type {Node[]} */
  const heard = [status];
  if (!element("card").hidden) {
    heard.splice(0, isNews ? 0 : 1);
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
  // The hints take what room they need first. They must stay easy to read, and scroll if they cannot.
  fit(element("hints"), 0.85);
  // A word is broken over lines only if it would be too small on one.
  word.classList.remove("wraps");
  if (!fit(word, 0.26)) {
    word.classList.add("wraps");
    fit(word, 0.22);
  }
  for (const id of ["status", "card"]) fit(element(id), 0.75);
  for (const id of ["word", "hints", "card"]) allowScrolling(element(id));
}
