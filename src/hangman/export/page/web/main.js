// Starts a homework, plays the pupil's moves, saves them, and draws the lesson after each.

/** The pictures have a part for each. */
const MOST_LIVES = 10;
/** On a small phone, a longer word takes more than one line. */
const PLACES_IN_LINE = 16;
/** @type {Record<string, string>} */
const STEP_STYLES = { [UNAIDED]: "won", [HELPED]: "helped", [MISSED]: "lost" };

/** @type {Store} */
let store;
/** @type {Lesson} */
let lesson;
/** @type {Entry} */
const entry = { isTyping: false, isCovered: false };
/** @type {Round | undefined} */
let roundOnScreen;
/** @type {Reply | null} */
let replyOnScreen = null;

/**
 * The only way in. All that is particular to a lesson or a language is made here from `data`.
 * @param {Data} data
 */
function start(data) {
  useData(data);
  document.documentElement.lang = data.interface;
  document.title = `${homework.title} · ${homework.picture === "balloons" ? messages.balloonGame : messages.game}`;
  for (const heading of document.querySelectorAll("h1")) heading.textContent = homework.title;
  element("places").lang = typedField.lang = homework.language;
  element("game").classList.toggle("has-long-word", words.some((word) => word.places.length > PLACES_IN_LINE));
  fillLabels(document);
  fillWorksheet();
  setUpPicture();

  store = PlatformStore.connect() ?? new BrowserStore();
  if (store instanceof BrowserStore) store.follow(openLesson);
  followVoices(() => lesson.round && draw(replyOnScreen));
  listenToInput();
  element("game").hidden = false;
  openLesson();
}

/** Goes on with the work of the pupil who played last. */
function openLesson() {
  lesson = new Lesson(store.register.pupils[0]);
  drawNotice(openingNotice(store, lesson));
  resetEntry();
  draw();
  if (entry.isTyping) moveFocus();
}

function save() {
  const wasWorking = store.isWorking;
  store.save();
  if (wasWorking) drawNotice(store.isWorking ? null : openingNotice(store, lesson));
}

function resetEntry() {
  entry.isTyping = lesson.round?.isAsking ?? false;
  entry.isCovered = false;
  typedField.value = "";
}

/** @param {Move} move */
function play(move) {
  const { round } = lesson;
  const livesBefore = round?.lives;
  const reply = lesson.play(move);
  if (!round || !reply) return;
  save();
  const wasTyping = entry.isTyping;
  entry.isTyping = round.isAsking || (wasTyping && round.wantsCopy && !reply.counts);
  typedField.value = "";
  draw(reply, round.lives !== livesBefore);
  if (wasTyping || round.outcome) moveFocus();
}

/** @param {() => void} step It takes the lesson to another word, or to its end. */
function moveOn(step) {
  step();
  save();
  closeDialog();
  resetEntry();
  draw();
  scrollTo(0, 0);
  moveFocus();
  if (lesson.round && homework.isDictation) speak(lesson.round.word.written);
}

/** @param {number} index */
function choosePupil(index) {
  const { pupils } = store.register;
  pupils.unshift(...pupils.splice(index, 1));
  moveOn(() => (lesson = new Lesson(pupils[0])));
  if (!hasBegun(lesson.progress) && lesson.canStudy) drawNotice({ text: say("studyFirst"), action: "study" });
}

function addPupil() {
  const { register } = store;
  const name = /** @type {HTMLInputElement} */ (element("new-name")).value.trim();
  const others = register.pupils.filter((pupil) => pupil.name || hasBegun(pupil) || pupil.attempt > 1);
  register.pupils = [newProgress(words.length, name), ...others];
  choosePupil(0);
}

/** @param {string} name */
function rename(name) {
  lesson.progress.name = name;
  store.save();
  drawHandIn(store);
}

/** @param {boolean} wanted */
function setTyping(wanted) {
  entry.isTyping = wanted;
  typedField.value = "";
  draw();
  moveFocus();
}

function submitWord() {
  const text = typedField.value.trim();
  if (text) play({ kind: "guess", text });
  else if (!lesson.round?.isAsking) cancelWord();
}

/** Leaves a first answer for hangman, the writing of a missed word for the next word, or a whole word for its letters. */
function cancelWord() {
  if (lesson.round?.isAsking) play({ kind: "pass" });
  else if (lesson.round?.outcome) moveOn(() => lesson.deal());
  else setTyping(false);
}

/**
 * @param {string} key
 * @param {boolean} isPhysical Whether it is a key of the device, and not one on the screen.
 */
function pressKey(key, isPhysical = false) {
  if (isPhysical && lesson.round?.wantsCopy && !entry.isTyping) setTyping(true);
  if (entry.isTyping) {
    write(key);
    coverWord();
    redrawKeys();
    if (isPhysical) moveFocus();
  } else if (isLetter(key) && !lesson.round?.outcome) {
    play({ kind: "guess", text: key });
  }
}

function coverWord() {
  if (entry.isCovered || !lesson.round?.isAsking) return;
  entry.isCovered = true;
  draw();
}

function redrawKeys() {
  if (lesson.round) drawKeys(lesson.round, entry.isTyping);
}

/** @param {Reply | null} reply */
function draw(reply = null, isHurt = false) {
  const { round } = lesson;
  element("play").hidden = element("hints").hidden = !round;
  element("summary").hidden = element("stars").hidden = Boolean(round);
  element("lives").hidden = !round || round.isAsking;
  element("lives").classList.toggle("is-hurt", isHurt);
  element("listen").hidden = !(round && (homework.isDictation || round.outcome) && findVoice());
  element("game").classList.toggle("is-finished", !round);
  drawProgress();
  drawOffers();
  if (round) {
    if (round !== roundOnScreen) layOutRound(round);
    drawPicture({ lives: round.lives, isWon: round.outcome === "won", isHurt });
    drawRound(round, entry);
    tell(round, entry, reply);
    fitRound();
  } else {
    drawPicture({ lives: MOST_LIVES, isWon: true, isHurt });
    drawSummary(lesson);
    element("for-teacher").append(element("hand-in"));
    drawHandIn(store);
    element("announcer").replaceChildren();
  }
  roundOnScreen = round;
  replyOnScreen = reply;
}

function drawProgress() {
  const { round, marks } = lesson;
  const others = lesson.words.filter((word) => word !== round?.word);
  const waiting = others.filter(({ index }) => marks[index] === WAITING).length;
  const progress = { round: lesson.words.length - waiting, total: lesson.words.length };
  element("round").replaceChildren(round ? say(lesson.isPractice ? "practice" : "round", progress) : "");
  element("next-text").replaceChildren(say(waiting > 0 ? "nextWord" : "seeScore"));
  const styleOf = (/** @type {Word} */ word) => STEP_STYLES[marks[word.index]] ?? (word === round?.word ? "now" : "");
  element("steps").replaceChildren(...lesson.words.map((word) => make("span", styleOf(word))));
  element("steps").style.setProperty("--count", String(progress.total));
}

/** Leaves out the buttons that have no meaning now. */
function drawOffers() {
  const offers = {
    result: Boolean(lesson.round),
    study: lesson.canStudy,
    pupils: !store.isPlatform,
    earlier: store.earlier.length > 0,
  };
  for (const [action, isOffered] of Object.entries(offers)) {
    document.querySelectorAll(`[data-action="${action}"]`).forEach((it) => it.toggleAttribute("hidden", !isOffered));
  }
}

/** Puts the focus where the pupil goes on. */
function moveFocus() {
  const { round } = lesson;
  let id = "word";
  if (!round) id = "score";
  else if (entry.isTyping) id = "typed";
  else if (round.outcome) id = round.wantsCopy ? "write-again" : "next";
  element(id).focus({ preventScroll: true });
}
