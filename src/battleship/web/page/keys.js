// R rotates a ship wherever the focus is, except in the middle of an option's name.
//
// So the page finds a typed name in a drop-down itself. The browser would take that R for a part of
// the name, and then find nothing for the letters after it.

/** How long letters belong to one word. */
const WORD_MS = 1000;

const { compare } = new Intl.Collator(undefined, { sensitivity: "base" });

/**
 * The options whose names begin with `word`, from the chosen one on. One letter moves on to the next.
 * @param {HTMLSelectElement} list
 * @param {string} word
 */
function optionsNamed(list, word) {
  const first = list.selectedIndex + (word.length === 1 ? 1 : 0);
  const options = [...list.options];
  const inTurn = [...options.slice(first), ...options.slice(0, first)];
  return inTurn.filter(({ text }) => compare(text.slice(0, word.length), word) === 0);
}

/**
 * Chooses the option that `word` names, if it can be chosen. Says whether it names any.
 * @param {HTMLSelectElement} list
 * @param {string} word
 */
function chooseByName(list, word) {
  const named = optionsNamed(list, word);
  const option = named.find(({ disabled }) => !disabled);
  if (option && !option.selected) {
    option.selected = true;
    list.dispatchEvent(new Event("change"));
  }
  return named.length > 0;
}

/** @param {() => void} rotate */
export function onRotateKey(rotate) {
  let word = "";
  let lastKeyAt = 0;
  addEventListener("focusin", () => (word = ""));
  addEventListener("keydown", (event) => {
    const { key, target, timeStamp, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || key.length > 1 || key === " ") return;
    const words = timeStamp - lastKeyAt < WORD_MS ? [word + key, key] : [key];
    lastKeyAt = timeStamp;
    if (target instanceof HTMLSelectElement) {
      event.preventDefault();
      word = words.find((typed) => chooseByName(target, typed)) ?? "";
    }
    if (key.toLowerCase() === "r" && word === "") rotate();
  });
}
