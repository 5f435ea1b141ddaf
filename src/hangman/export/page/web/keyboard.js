// The keys on the screen, and the field that they write in.

/** With more letters than this, as a Chinese list has, each word gets a few of them. */
const MOST_LETTERS = 60;
const LETTERS_FOR_ONE_WORD = 32;

const typedField = /** @type {HTMLInputElement} */ (element("typed"));
let isNextCapital = false;

/** @param {Word} word All that counts in its spelling, and in its article's. */
function charactersOf(word) {
  return [...small([word.written, ...word.articles].join(""))].filter((it) => !alphabet.unspelled.includes(it));
}

/**
 * The whole alphabet and what goes with it, since only the word's own letters would give it away.
 * @param {Word} word
 */
function keysFor(word) {
  const used = [...new Set(words.flatMap(charactersOf))].sort();
  // In hangman an accent comes with its letter. But a letter such as ß is two keys, and needs one of its own.
  const needsKey = (/** @type {string} */ it) => homework.isSpelling || (isLetter(it) && [...keysOf(it)].length > 1);
  const extras = [...alphabet.accented, ...used].filter(needsKey);
  const all = [...new Set([...(homework.keys ?? alphabet.keys), ...extras])];
  let letters = all.filter(isLetter);
  if (letters.length > MOST_LETTERS) {
    const own = charactersOf(word).filter(isLetter).flatMap((letter) => [letter, ...keysOf(letter)]);
    const needed = new Set(own.filter((letter) => letters.includes(letter)));
    const offered = [...new Set([...needed, ...shuffled(letters, word.written)])];
    letters = offered.slice(0, Math.max(needed.size, LETTERS_FOR_ONE_WORD)).sort();
  }
  const signs = all.filter((key) => !isLetter(key) && key !== " ");
  return [...letters, ...signs, ...(homework.isSpelling ? [" "] : [])];
}

/** @param {Word} word */
function layOutKeys(word) {
  const keys = keysFor(word);
  const buttons = keys.map((key) => {
    const button = make("button", "", make("span", ""), make("span", "spoken"));
    button.dataset.key = key;
    return button;
  });
  const shift = element("shift");
  shift.hidden = !homework.isSpelling || keys.every((key) => capital(key) === key);
  const keyboard = element("keyboard");
  keyboard.replaceChildren(...buttons, shift);
  // The space is as wide as two keys.
  const count = keys.length + Number(keys.includes(" ")) + Number(!shift.hidden);
  keyboard.style.setProperty("--narrow", String(keysInRow(count, { fewestRows: 4, longestRow: 10 })));
  keyboard.style.setProperty("--wide", String(keysInRow(count, { fewestRows: 3, longestRow: 12 })));
  keyboard.style.setProperty("--low", String(keysInRow(count, { fewestRows: 3, longestRow: 16 })));
  keyboard.dir = word.direction;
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

/** @param {string} key */
function faceOf(key) {
  // In some languages its name is wider than the key.
  if (key === " ") return make("span", "space-sign", make("span", "spoken", messages.space));
  // A vowel mark needs something to sit on.
  if (/\p{M}/u.test(key)) return foreign(`◌${key}`);
  return foreign(isNextCapital ? capital(key) : key);
}

/**
 * @param {Round} round
 * @param {boolean} isTyping
 */
function drawKeys(round, isTyping) {
  isNextCapital &&= isTyping;
  for (const button of element("keyboard").querySelectorAll("[data-key]")) {
    const key = button.getAttribute("data-key") ?? "";
    // A word that is written from memory gets no help from the keys.
    const isRight = round.wantsCopy && isTyping ? undefined : round.tried.get([...keysOf(key)][0]);
    const isTried = isRight !== undefined;
    const verdict = isRight ? "right" : "wrong";
    button.className = isTried ? verdict : "";
    // A disabled button would lose the focus, and a screen reader its place.
    button.setAttribute("aria-disabled", String(!isTyping && (isTried || !isLetter(key))));
    button.firstElementChild?.replaceChildren(faceOf(key));
    button.lastElementChild?.replaceChildren(isTried ? `, ${messages[verdict]}` : "");
  }
  element("shift").setAttribute("aria-pressed", String(isNextCapital));
  element("shift").setAttribute("aria-disabled", String(!isTyping));
}

function toggleCapitals() {
  isNextCapital = !isNextCapital;
}

/** @param {string} key It takes the place of what is selected in the field. */
function write(key) {
  const { selectionStart, selectionEnd, value, maxLength } = typedField;
  if (value.length >= maxLength && key) return;
  typedField.setRangeText(isNextCapital ? capital(key) : key, selectionStart ?? 0, selectionEnd ?? 0, "end");
  isNextCapital = false;
  // A field follows only its own typing.
  if (typedField.selectionEnd === typedField.value.length) {
    typedField.scrollLeft = typedField.dir === "rtl" ? -typedField.scrollWidth : typedField.scrollWidth;
  }
}

/** Takes away what is selected, or else the character before the cursor. */
function erase() {
  const [start, end] = [typedField.selectionStart ?? 0, typedField.selectionEnd ?? 0];
  const last = [...typedField.value.slice(0, start)].pop() ?? "";
  if (start === end) typedField.setSelectionRange(start - last.length, end);
  write("");
}
