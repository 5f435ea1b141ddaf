// One sea: a grid of buttons over the pictures of its ships.

import { drawing, find, make, words } from "./dom.js";

/** @import { Cell, Ship, Shot, Side } from "./api.js" */

export const COLUMNS = [..."ABCDEFGHIJ"];
export const ROWS = COLUMNS.map((_, index) => index + 1);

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
function moored(ship) {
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
  #harbour = make("div", { class: "layer water" });
  #ghost = make("div", { class: "layer ghost" });
  #onPoint;

  /**
   * @param {Side} side
   * @param {(cell: Cell) => void} onChoose a cell was clicked, or chosen with Enter or Space
   * @param {(cell: Cell) => void} onPoint the mouse or the focus came to a cell
   */
  constructor(side, onChoose, onPoint) {
    this.#onPoint = onPoint;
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
    find(`#${side} .sea`, HTMLElement).append(this.#harbour, this.#ghost, grid);
    this.aim({ row: 1, column: "A" });
  }

  /**
   * @param {Ship[]} ships
   * @param {Shot[]} shots those that fell on this sea
   */
  show(ships, shots) {
    this.#ships = ships;
    this.#harbour.replaceChildren(...ships.flatMap(moored));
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
   * Shows where a ship would go, and whether it would fit there.
   * @param {Ship | undefined} ship
   */
  preview(ship) {
    this.#ghost.replaceChildren(...(ship ? moored(ship) : []));
    const cells = ship ? cellsOf(ship) : [];
    const fits = cells.length === ship?.length && !cells.some((name) => this.#shipOn(name));
    this.#ghost.classList.toggle("blocked", !fits);
  }

  /**
   * Marks a cell, and makes it the grid's one stop for Tab.
   * @param {Cell} cell
   */
  aim(cell) {
    for (const [name, button] of this.#buttons) button.tabIndex = name === nameOf(cell) ? 0 : -1;
  }

  focus() {
    [...this.#buttons.values()].find((button) => button.tabIndex === 0)?.focus();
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
    button.addEventListener("click", () => onChoose(cell));
    button.addEventListener("focus", () => this.#point(cell));
    button.addEventListener("pointermove", () => this.#onPoint(cell));
    button.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey) return;
      event.preventDefault();
      const onBoard = (/** @type {number} */ index) => Math.min(Math.max(index, 0), ROWS.length - 1);
      const column = COLUMNS[onBoard(COLUMNS.indexOf(cell.column) + step[0])];
      this.#buttons.get(nameOf({ column, row: ROWS[onBoard(cell.row - 1 + step[1])] }))?.focus();
    });
    this.#buttons.set(name, button);
    return button;
  }

  /** @param {Cell} cell */
  #point(cell) {
    this.aim(cell);
    this.#onPoint(cell);
  }
}
