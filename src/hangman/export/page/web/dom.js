// Building the page's text. Nothing here reads text as markup.
/* global homework */
/* exported element, make, fill, say, foreign, textOf, fit, allowScrolling */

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
 * @param {string} message
 * @param {Record<string, Content>} values
 */
function fill(message, values, style = "") {
  const pieces = message.split(/\{(\w+)\}/).map((piece, index) => {
    if (index % 2 === 0) return make("span", style, piece);
    const value = values[piece];
    return value instanceof Node ? value : String(value);
  });
  return make("span", "", ...pieces);
}

/**
 * @param {string} name
 * @param {Record<string, Content>} values
 */
function say(name, values = {}, style = "") {
  return fill(homework.messages[name], values, style);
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
 * Makes a box a stop for the Tab key while it has text to scroll to.
 * @param {HTMLElement} box
 */
function allowScrolling(box) {
  box.tabIndex = overflows(box) ? 0 : -1;
}
