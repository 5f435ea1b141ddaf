// One sea: a grid of buttons over the pictures of its ships, and the one cell that is aimed at.
//
// The mouse never moves the aim by passing over a sea: a drop-down closes with the mouse there.

import { drawing, find, make, words } from "./dom.js";

/** @import { Cell, Ship, Shot, Side } from "./api.js" */

const COLUMNS = [..."ABCDEFGHIJ"];
const ROWS = COLUMNS.map((_, index) => index + 1);

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-COLUMNS.length, 0],
  End: [COLUMNS.length, 0],
};

/** @param {Cell} cell */
const nameOf = ({ column, row }) => `${column}${row}`;

/**
 * The names of a ship's cells, as far as they are on the board.
 * @param {Ship} ship
 */
function cellsOf({ length, position }) {
  if (!position) return [];
  const { row, column, direction } = position;
  return direction === "across"
    ? COLUMNS.slice(COLUMNS.indexOf(column)).slice(0, length).map((letter) => `${letter}${row}`)
    : ROWS.slice(row - 1).slice(0, length).map((number) => `${column}${number}`);
}

/**
 * The picture of a ship where it lies, or nothing if that is not known.
 * @param {Ship} ship
 */
function pictureOf(ship) {
  if (!ship.position) return [];
  const picture = drawing(ship);
  picture.classList.add(ship.position.direction);
  picture.classList.toggle("sunk", ship.sunk);
  picture.style.setProperty("--x", String(COLUMNS.indexOf(ship.position.column)));
  picture.style.setProperty("--y", String(ship.position.row - 1));
  return [picture];
}

export class Sea {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Ship[]} */
  #ships = [];
  #water = make("div", { class: "layer water" });
  #ghost = make("div", { class: "layer ghost" });
  /** @type {Cell | undefined} The cell under the mouse, while that is where the player is looking. */
  #hovered;
  #element;
  #column;
  #row;
  #onAim = () => {};

  /**
   * @param {Side} side
   * @param {string} form the id of the form whose drop-downs name a cell of this sea
   * @param {(cell: Cell) => void} onChoose a cell was clicked, or chosen with Enter or Space
   * @param {() => void} [onAim] the aim or the mouse has moved
   */
  constructor(side, form, onChoose, onAim) {
    const letters = COLUMNS.map((column) => make("th", { scope: "col" }, column));
    const rows = ROWS.map((row) => {
      const cells = COLUMNS.map((column) => make("td", {}, this.#button({ row, column }, onChoose)));
      return make("tr", {}, make("th", { scope: "row" }, String(row)), ...cells);
    });
    const grid = make(
      "table",
      { role: "grid", "aria-labelledby": `${side}-title` },
      make("thead", {}, make("tr", {}, make("td", {}), ...letters)),
      make("tbody", {}, ...rows),
    );
    this.#element = find(`#${side} .sea`, HTMLElement);
    this.#element.append(this.#water, this.#ghost, grid);
    this.#element.addEventListener("keydown", (event) => this.#press(event));
    // Space would scroll the page, or press a cell for the second time.
    for (const type of /** @type {const} */ (["keydown", "keyup"])) {
      this.#element.addEventListener(type, (event) => {
        if (event.key === " ") event.preventDefault();
      });
    }
    this.#element.addEventListener("pointerleave", () => this.#hover(undefined));
    // After Tab, the preview shows what Enter would do.
    addEventListener("focusin", () => this.#hover(undefined));

    this.#column = find(`#${form}-column`, HTMLSelectElement);
    this.#row = find(`#${form}-row`, HTMLSelectElement);
    this.#column.append(...COLUMNS.map((letter) => new Option(letter)));
    this.#row.append(...ROWS.map((number) => new Option(String(number))));
    for (const list of [this.#column, this.#row]) list.addEventListener("change", () => this.#choose(this.aim));
    this.#choose(this.aim);
    if (onAim) this.#onAim = onAim;
  }

  /**
   * The cell that the sights and the keyboard's focus show. Only the drop-downs
   * hold it, because a browser can change those without an event.
   * @returns {Cell}
   */
  get aim() {
    return { row: Number(this.#row.value), column: this.#column.value };
  }

  /**
   * @param {Ship[]} ships
   * @param {Shot[]} shots those that fell on this sea
   */
  show(ships, shots) {
    this.#ships = ships;
    this.#water.replaceChildren(...ships.flatMap(pictureOf));
    const results = new Map(shots.map((shot) => [nameOf(shot), shot.result]));
    const latest = [...results.keys()].at(-1);
    for (const [name, button] of this.#buttons) {
      const ship = this.#shipOn(name);
      const mark = ship?.sunk ? "sunk" : (results.get(name) ?? "water");
      const label = [name, ship && words[ship.ship], words[mark]];
      button.dataset.mark = mark;
      button.classList.toggle("latest", name === latest);
      button.setAttribute("aria-label", label.filter(Boolean).join(", "));
    }
  }

  /**
   * Shows a ship under the mouse, or else at the aim, and whether it would fit there.
   * @param {Ship | undefined} ship
   * @param {string} direction
   */
  preview(ship, direction) {
    const start = this.#hovered ?? this.aim;
    // Over a ship a click takes that one back, so there is nothing to preview.
    const ghost = ship && !this.shipAt(start) && { ...ship, position: { ...start, direction } };
    this.#ghost.replaceChildren(...(ghost ? pictureOf(ghost) : []));
    if (!ghost) return;
    const cells = cellsOf(ghost);
    const fits = cells.length === ghost.length && !cells.some((name) => this.#shipOn(name));
    this.#ghost.classList.toggle("blocked", !fits);
  }

  /** Focuses the sea and not a cell, so the arrows work at once but a stray Enter plays nothing. */
  focus() {
    this.#element.focus({ preventScroll: true });
  }

  /** @param {Cell} cell */
  shipAt(cell) {
    return this.#shipOn(nameOf(cell));
  }

  /** @param {string} name */
  #shipOn(name) {
    return this.#ships.find((ship) => cellsOf(ship).includes(name));
  }

  /**
   * @param {Cell} cell
   * @param {(cell: Cell) => void} onChoose
   */
  #button(cell, onChoose) {
    const name = nameOf(cell);
    const button = make("button", { type: "button", "data-cell": name, "aria-label": name });
    button.addEventListener("click", () => {
      this.#choose(cell);
      onChoose(cell);
    });
    // A button waits for Space to come up, and by then an arrow may have moved the focus on.
    button.addEventListener("keydown", ({ key, repeat }) => {
      if (key === " " && !repeat) button.click();
    });
    button.addEventListener("focus", () => {
      if (name !== nameOf(this.aim)) this.#choose(cell);
    });
    button.addEventListener("pointermove", ({ pointerType }) => {
      if (pointerType !== "touch" && cell !== this.#hovered) this.#hover(cell);
    });
    this.#buttons.set(name, button);
    return button;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const onBoard = (/** @type {number} */ index) => Math.min(Math.max(index, 0), ROWS.length - 1);
    const column = COLUMNS[onBoard(COLUMNS.indexOf(this.aim.column) + step[0])];
    const cell = { column, row: ROWS[onBoard(this.aim.row - 1 + step[1])] };
    this.#buttons.get(nameOf(cell))?.focus();
    this.#choose(cell);
  }

  /** @param {Cell | undefined} cell */
  #hover(cell) {
    this.#hovered = cell;
    this.#onAim();
  }

  /** @param {Cell} cell */
  #choose(cell) {
    this.#column.value = cell.column;
    this.#row.value = String(cell.row);
    // The aim is the grid's one stop for Tab, which is also where the sights are drawn.
    for (const [name, button] of this.#buttons) button.tabIndex = name === nameOf(cell) ? 0 : -1;
    if (this.#element.querySelector("button:focus")) {
      this.#buttons.get(nameOf(cell))?.focus({ preventScroll: true });
    }
    this.#hover(undefined);
  }
}
