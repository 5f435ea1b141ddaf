// R rotates a ship wherever the focus is, except in the middle of an option's name.

/** How long a drop-down takes letters to belong to one word. */
const WORD_MS = 1000;

/** @param {() => void} rotate */
export function onRotateKey(rotate) {
  let word = "";
  let lastKeyAt = 0;
  addEventListener("focusin", () => (word = ""));
  addEventListener("keydown", ({ key, target, timeStamp, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || key.length > 1) return;
    const letter = key.toLowerCase();
    word = timeStamp - lastKeyAt < WORD_MS ? word + letter : letter;
    lastKeyAt = timeStamp;
    const options = target instanceof HTMLSelectElement ? [...target.options] : [];
    const namesAnOption = options.some(({ text }) => text.toLowerCase().startsWith(word));
    if (letter === "r" && !namesAnOption) rotate();
  });
}
