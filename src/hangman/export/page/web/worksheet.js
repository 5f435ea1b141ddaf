// The worksheet: making it where the page came without one, and printing it.

/** An exported page has its list already, from worksheet.rs, because that must show without a script. */
function fillWorksheet() {
  const list = /** @type {HTMLElement} */ (element("worksheet").querySelector("ol"));
  if (list.children.length > 0) return;
  list.dir = words[0].direction;
  list.append(...words.map(worksheetItem));
}

/** @param {Word} word */
function worksheetItem(word) {
  const lines = word.clue.length > 0 ? word.clue : word.topic;
  const hints = lines.flatMap(({ text }) => [" · ", make("bdi", "", text)]).slice(1);
  const blanks = make("p", "blanks", ...word.places.map(({ text, keys }) => (keys ? make("i", "") : make("b", "", text))));
  blanks.dir = word.direction;
  blanks.setAttribute("role", "img");
  blanks.setAttribute("aria-label", sentence("dealt", { count: word.places.filter(({ keys }) => keys).length }));
  return make("li", "", make("p", "", ...hints), blanks);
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
