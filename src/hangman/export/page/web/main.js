// Turns keys and taps into moves, and draws the lesson after each.
/* global homework, words, Lesson, spellingOf, element, make, say, drawPicture, scatterConfetti, findVoice, speak */
/* global layOutRound, drawRound, tell, fitRound, drawSummary, drawResult, copyResult */

const typedField = /** @type {HTMLInputElement} */ (element("typed"));
const nameField = /** @type {HTMLInputElement} */ (element("name"));
const confirmation = /** @type {HTMLDialogElement} */ (element("confirm"));

/** The pictures have a part for each. */
const MOST_LIVES = 10;
/** On a small phone, a longer word takes more than one line. */
const PLACES_IN_LINE = 16;

let lesson = Lesson.load();
let isTyping = false;
/** @type {Round | undefined} */
let roundOnScreen;

/** @param {Move} move */
function play(move) {
  const livesBefore = lesson.round?.lives ?? 0;
  const reply = lesson.play(move);
  if (!reply) return;
  lesson.save();
  isTyping = false;
  draw(reply, reply.kind !== "movedOn" && lesson.round?.lives !== livesBefore);
  if (reply.kind === "movedOn") scrollTo(0, 0);
  if (reply.kind === "movedOn" || lesson.round?.outcome) moveFocus();
}

/** @param {Reply | null} reply */
function draw(reply = null, isHurt = false) {
  const { round } = lesson;
  element("play").hidden = element("lives").hidden = !round;
  element("summary").hidden = element("stars").hidden = Boolean(round);
  element("game").classList.toggle("is-finished", !round);
  element("lives").classList.toggle("is-hurt", isHurt);
  drawProgress();
  drawListen();
  if (round) {
    if (round !== roundOnScreen) layOutRound(round);
    drawPicture({ lives: round.lives, isWon: round.outcome === "won", isHurt });
    drawRound(round, isTyping);
    tell(round, reply);
    fitRound();
  } else {
    drawPicture({ lives: MOST_LIVES, isWon: true, isHurt });
    drawSummary(lesson);
    element("announcer").replaceChildren();
  }
  roundOnScreen = round;
}

function drawProgress() {
  const { rounds, index } = lesson.pass;
  const progress = { round: index + 1, total: rounds.length };
  element("round").replaceChildren(lesson.round ? say(lesson.isPractice ? "practice" : "round", progress) : "");
  element("next-text").replaceChildren(say(progress.round < progress.total ? "nextWord" : "seeScore"));
  const steps = rounds.map((round) => make("span", round.outcome ?? (round === lesson.round ? "now" : "")));
  element("steps").replaceChildren(...steps);
  element("steps").style.setProperty("--count", String(steps.length));
}

function drawListen() {
  const { round } = lesson;
  const isOffered = round && (homework.isDictation || round.outcome);
  element("listen").hidden = !(isOffered && findVoice());
}

/** Puts the focus where the pupil goes on. */
function moveFocus() {
  let id = isTyping ? "typed" : "word";
  if (!lesson.round) id = "score";
  else if (lesson.round.outcome) id = "next";
  element(id).focus({ preventScroll: true });
}

/** @param {boolean} wanted */
function setTyping(wanted) {
  if (!lesson.round || lesson.round.outcome) return;
  isTyping = wanted;
  typedField.value = "";
  drawRound(lesson.round, isTyping);
  moveFocus();
}

function submitWord() {
  const text = typedField.value;
  setTyping(false);
  if (text.trim()) play({ kind: "guess", text });
}

/** @param {string} key */
function pressKey(key) {
  if (isTyping) {
    typedField.setRangeText(key, typedField.selectionStart ?? 0, typedField.selectionEnd ?? 0, "end");
  } else {
    play({ kind: "guess", text: key });
  }
}

function startAgain() {
  const { name, attempt, moves } = lesson;
  lesson = Object.assign(new Lesson(), { name, attempt: moves.length > 0 ? attempt + 1 : attempt });
  lesson.save();
  isTyping = false;
  confirmation.close();
  draw();
  moveFocus();
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  // AltGr, and a Mac's Option key, type letters beyond a to z.
  const typesLetter = event.getModifierState("AltGraph") || (event.altKey && event.key > "~");
  return event.metaKey || ((event.ctrlKey || event.altKey) && !typesLetter);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  // A held Enter would run through the words, or past the score.
  if (event.repeat && key === "Enter") event.preventDefault();
  if (!lesson.round || confirmation.open || event.repeat || event.isComposing || isShortcut(event)) return;

  if (key === "Enter" && !(target instanceof HTMLButtonElement)) {
    if (lesson.round.outcome) play({ kind: "next" });
    else if (isTyping) submitWord();
    else setTyping(true);
  } else if (key === "Escape" && isTyping) {
    setTyping(false);
  } else if (target === typedField) {
    return;
  } else if (key === "?" && !isTyping) {
    play({ kind: "help" });
  } else if (spellingOf.has(key) || /^\p{L}$/u.test(key)) {
    pressKey(key);
  } else {
    return;
  }
  event.preventDefault();
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  help: () => play({ kind: "help" }),
  "whole-word": () => setTyping(true),
  cancel: () => setTyping(false),
  erase: () => (typedField.value = [...typedField.value].slice(0, -1).join("")),
  submit: submitWord,
  next: () => play({ kind: "next" }),
  listen: () => speak(lesson.round?.word.written ?? ""),
  practise: () => play({ kind: "practise" }),
  copy: copyResult,
  print: () => print(),
  restart: () => confirmation.showModal(),
  keep: () => confirmation.close(),
  "start-again": startAgain,
};

/** @param {Event} event */
function buttonOf({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}

/** Whether the last click put another button in its place, which a double click must not press. */
let hasJustSwapped = false;

/** @param {MouseEvent} event */
function onClick(event) {
  const button = buttonOf(event);
  if (!button || (hasJustSwapped && event.detail > 1)) return;
  const label = button.textContent;
  if (button.dataset.key) pressKey(button.dataset.key);
  else BUTTONS[button.id]();
  hasJustSwapped = !button.dataset.key && (button.offsetParent === null || button.textContent !== label);
}

addEventListener("keydown", onKey);
addEventListener("click", onClick);
// A click leaves the focus where it is, so that Enter keeps its meaning.
addEventListener("mousedown", (event) => buttonOf(event) && event.preventDefault());
addEventListener("resize", () => lesson.round && fitRound());
addEventListener("storage", ({ key }) => {
  // The same homework has gone on in another tab.
  if (key !== Lesson.storageKey) return;
  lesson = Lesson.load();
  isTyping = false;
  draw();
});
nameField.addEventListener("input", () => {
  lesson.name = nameField.value;
  lesson.save();
  drawResult(lesson);
});
window.speechSynthesis?.addEventListener("voiceschanged", drawListen);

element("keyboard").dir = homework.direction;
element("places").lang = element("typed").lang = homework.language;
element("play").classList.toggle("has-long-word", words.some((word) => word.places.length > PLACES_IN_LINE));
scatterConfetti();
element("game").hidden = false;
draw();
