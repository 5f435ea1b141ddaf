// Turns keys and taps into what main.js does.

/** A second tap within this time, and this near to the first, is the other half of a double tap. */
const DOUBLE_TAP_MS = 800;
const DOUBLE_TAP_PIXELS = 32;

/** @type {Record<string, (button: HTMLElement) => void>} By a button's `data-action`, or else its id. */
const ACTIONS = {
  help: askForHelp,
  "whole-word": () => setTyping(true),
  "write-again": () => setTyping(true),
  cancel: cancelWord,
  submit: submitWord,
  next: () => moveOn(() => lesson.deal()),
  listen: () => speak(lesson.round?.word.written ?? ""),
  practise: () => moveOn(() => lesson.practise()),

  "open-menu": () => openDialog("menu"),
  close: closeDialog,
  dismiss: () => drawNotice(null),
  result: () => showResult(store),
  earlier: () => showEarlierResults(store),
  study: showStudyList,
  say: ({ dataset }) => speak(dataset.text ?? ""),
  pupils: () => showPupils(store.register),
  "choose-pupil": ({ dataset }) => choosePupil(Number(dataset.index)),
  "add-pupil": addPupil,
  restart: () => openDialog("confirm"),
  "start-again": () => moveOn(() => lesson.startAgain()),
  print: printWorksheet,
  "back-to-game": () => showWorksheet(false),
  copy: copyResult,
  share: shareResult,
  save: saveResult,
};

/** @type {Record<string, () => void>} The buttons that belong to the keyboard. They may be tapped as fast as keys. */
const EDITS = { erase, shift: toggleCapitals };

function askForHelp() {
  if (lesson.round && !lesson.round.outcome) play(lesson.round.helpMove());
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  // AltGr, and a Mac's Option key, type letters beyond a to z.
  const typesLetter = event.getModifierState("AltGraph") || (event.altKey && event.key > "~");
  return event.metaKey || ((event.ctrlKey || event.altKey) && !typesLetter);
}

/** @param {Round} round */
function onEnter(round) {
  if (entry.isTyping) submitWord();
  else if (round.outcome && !round.wantsCopy) moveOn(() => lesson.deal());
  else setTyping(true);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  const { round } = lesson;
  // A held Enter would run through the words, or past the score.
  if (event.repeat && key === "Enter") event.preventDefault();
  if (event.repeat || event.isComposing || isShortcut(event)) return;
  const isAway = !round || element("game").hidden || document.querySelector("dialog[open]");

  if (key === "Enter" && target === element("new-name")) addPupil();
  else if (isAway) return;
  else if (key === "Enter" && !(target instanceof HTMLButtonElement)) onEnter(round);
  else if (key === "Escape" && entry.isTyping && !round.isAsking) cancelWord();
  else if (key === "?" && (!entry.isTyping || (round.isAsking && !typedField.value))) askForHelp();
  else if (target !== typedField && isLetter(key)) pressKey(key, true);
  else return;
  event.preventDefault();
}

/** @param {Event} event */
function buttonOf({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}

/** @type {{ time: number, x: number, y: number } | null} The last tap, unless it was on the keyboard. */
let lastTap = null;

/**
 * A tap puts other buttons in its place, and may cost a life. So the second half of a double tap does nothing.
 * @param {MouseEvent} event
 * @param {HTMLElement} button
 */
function isSecondTap({ detail, clientX, clientY }, button) {
  const isByKey = detail === 0;
  if (isByKey || !lastTap || performance.now() - lastTap.time > DOUBLE_TAP_MS) return false;
  return button.id === "help" || Math.hypot(clientX - lastTap.x, clientY - lastTap.y) < DOUBLE_TAP_PIXELS;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = buttonOf(event);
  // A click on a dialog itself is one on what lies around it.
  if (event.target instanceof HTMLDialogElement && !isSecondTap(event, event.target)) closeDialog();
  if (!button || isSecondTap(event, button)) return;
  const { key, action = button.id } = button.dataset;
  lastTap = null;
  if (key) {
    pressKey(key);
  } else if (action in EDITS) {
    EDITS[action]();
    redrawKeys();
  } else {
    lastTap = { time: performance.now(), x: event.clientX, y: event.clientY };
    ACTIONS[action](button);
  }
}

function listenToInput() {
  addEventListener("keydown", onKey);
  addEventListener("click", onClick);
  // A click leaves the focus where it is, so that Enter keeps its meaning.
  addEventListener("mousedown", (event) => buttonOf(event) && event.preventDefault());
  addEventListener("resize", () => lesson.round && fitRound());
  typedField.addEventListener("input", coverWord);
  nameField.addEventListener("input", () => rename(nameField.value));
}
