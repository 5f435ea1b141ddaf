// The worksheet: making it where the page came without one, and printing it.

/** An exported page has its list already, from worksheet.rs, because that must show without a script. */
function fillWorksheet() {
  const list = /** @type {HTMLElement} */ (element("worksheet").querySelector("ol"));
  if (list.children.length > 0) return;
  list.dir = words[0].direction;
  list.append(...words.map(worksheetItem));
}

/** @param {Word} word */
function worksheetItem({ written, places, clue, topic, direction }) {
  const parts = written.split(" ").map(placesOf);
  const hints = (clue.length > 0 ? clue : topic).map(({ text }) => make("bdi", "", text));
  if (clue.length === 0) hints.push(...mixedLetters(parts));
  const box = (/** @type {Place} */ { text, keys }) => (keys ? make("i", "") : make("b", "", text));
  const blanks = make("p", "blanks", ...parts.map((part) => make("span", "", ...part.map(box))));
  blanks.dir = direction;
  blanks.setAttribute("role", "img");
  blanks.setAttribute("aria-label", sentence("dealt", { count: places.filter(({ keys }) => keys).length }));
  return make("li", "", make("p", "", ...hints.flatMap((hint) => [" · ", hint]).slice(1)), blanks);
}

/** @param {Place[][]} parts Each word's letters come in another order. There is nothing if no other exists. */
function mixedLetters(parts) {
  let hasMoved = false;
  const spans = parts.map((part) => {
    const letters = part.filter(({ keys }) => keys).map(({ text }) => small(text));
    const mixed = shuffled(letters, letters.join(""));
    if (mixed.join() === letters.join()) mixed.push(...mixed.splice(0, 1));
    hasMoved ||= mixed.join() !== letters.join();
    return make("span", "", mixed.join(" "));
  });
  return hasMoved ? [make("bdi", "shuffled", ...spans.flatMap((span) => [" / ", span]).slice(1))] : [];
}

/** A frame may refuse to print, and does not say so. The worksheet is then shown, with advice. */
function printWorksheet() {
  let hasBegun = false;
  addEventListener("beforeprint", () => (hasBegun = true), { once: true });
  /** @type {HTMLDialogElement} */ (element("menu")).close();
  print();
  if (!hasBegun) showWorksheet(true);
}

/** @param {boolean} isShown */
function showWorksheet(isShown) {
  element("game").hidden = isShown;
  element("preview-note").hidden = true;
  element("print-note").hidden = !isShown;
  if (!isShown) fitRound();
  element(isShown ? "back-to-game" : "open-menu").focus();
}
