// Building the page's text. Nothing here reads text as markup.

/** @typedef {Node | string | number} Content */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} action One of the `ACTIONS`.
 * @param {...(Node | string)} children
 */
function actionButton(action, ...children) {
  const button = make("button", "", ...children);
  button.dataset.action = action;
  return button;
}

/**
 * Text from the word list, which has its own language and direction.
 * @param {string} text
 */
function foreign(text, language = homework.language) {
  const made = make("bdi", "", text);
  if (language) made.lang = language;
  return made;
}

/** @param {Line} line */
function textOf({ label, text }) {
  /** @type {Record<string, string>} */
  const languages = { clue: homework.clueLanguage, meaning: homework.clueLanguage, inEnglish: "en" };
  return foreign(text, languages[label] ?? "");
}

/**
 * A message with a value for each name in braces. The message's own words get the class `style`.
 * @param {string} name
 * @param {Record<string, Content>} values A `count` may have a wording of its own, such as "twice".
 */
function say(name, values = {}, style = "") {
  const message = messages[`${name}${values.count}`] ?? messages[name];
  const pieces = message.split(/\{(\w+)\}/).map((piece, index) => {
    if (index % 2 === 0) return make("span", style, piece);
    const value = values[piece];
    return value instanceof Node ? value : String(value);
  });
  return make("span", "", ...pieces);
}

/**
 * A message as plain text.
 * @param {string} name
 * @param {Record<string, Content>} values
 */
function sentence(name, values = {}) {
  return say(name, values).textContent ?? "";
}

/**
 * The name of a message, or of its twin that calls a phrase a phrase.
 * @param {Word} word
 * @param {string} name
 */
function wordingFor(word, name) {
  return word.written.includes(" ") && `${name}Phrase` in messages ? `${name}Phrase` : name;
}

/**
 * Gives the markup its words: `data-say` names the message for an element's text, and `data-label` for its label.
 * @param {ParentNode} markup
 */
function fillLabels(markup) {
  for (const it of markup.querySelectorAll("[data-say]")) it.textContent = messages[it.getAttribute("data-say") ?? ""];
  for (const it of markup.querySelectorAll("[data-label]")) {
    it.setAttribute("aria-label", messages[it.getAttribute("data-label") ?? ""]);
  }
}

/**
 * An order that looks like chance, and is the same whenever the page is opened.
 * @param {string[]} items
 * @param {string} seed
 */
function shuffled(items, seed) {
  const ranked = items.map((item, index) => ({ item, rank: parseInt(checksum(`${index}${seed}`), 16) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

/** @param {HTMLElement} box */
function overflows(box) {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth;
}

/**
 * Shrinks a box's text until it fits, but not below the share `least` of its size.
 * @param {HTMLElement} box
 * @param {number} least
 * @returns {boolean} Whether it fits.
 */
function fit(box, least) {
  for (let share = 1; share >= least; share *= 0.95) {
    box.style.setProperty("--fit", String(share));
    if (!overflows(box)) return true;
  }
  return false;
}

/**
 * Makes a box a stop for the Tab key, and gives it an arrow, while it has text to scroll to.
 * @param {HTMLElement} box
 */
function allowScrolling(box) {
  // The arrow itself takes room.
  box.tabIndex = -1;
  if (overflows(box)) box.tabIndex = 0;
}
