// The ship that the next click places, and its direction.
//
// It moves on at the click and not at the answer, so it always shows what a click would do.

import { find, words } from "./dom.js";

/** @import { Ship } from "./api.js" */

export class Hand {
  #ship = find("#ship", HTMLSelectElement);
  #direction = find("#direction", HTMLSelectElement);
  /** @type {Ship[]} The fleet as the server last gave it. */
  #fleet = [];
  /** @type {{ names: string[], placed: boolean }[]} The moves on their way, oldest first. */
  #expected = [];
  /** The ship that the player had in hand last. It comes back if its move is refused. */
  #wanted = "";
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#ship.addEventListener("change", () => this.hold(this.#ship.value));
    this.#direction.addEventListener("change", onChange);
  }

  /** Nothing, once every ship is placed or on its way. */
  get ship() {
    return this.#fleet.find(({ ship }) => ship === this.#ship.value);
  }

  get direction() {
    return this.#direction.value;
  }

  /** @param {string} name */
  hold(name, direction = this.direction) {
    this.#wanted = name;
    this.#direction.value = direction;
    this.#draw();
  }

  rotate() {
    this.#direction.selectedIndex = 1 - this.#direction.selectedIndex;
    this.#onChange();
  }

  /** @param {Ship[]} fleet */
  show(fleet) {
    this.#fleet = fleet;
    if (this.#ship.length === 0) this.#ship.append(...fleet.map(({ ship }) => new Option(words[ship], ship)));
    this.#draw();
  }

  /**
   * Counts these ships as placed, or as taken back, until the function that it gives is called.
   * @param {Ship[]} ships
   * @param {{ placed: boolean }} outcome
   */
  expect(ships, { placed }) {
    const move = { names: ships.map(({ ship }) => ship), placed };
    this.#expected.push(move);
    this.#draw();
    return () => {
      this.#expected = this.#expected.filter((other) => other !== move);
      this.#draw();
    };
  }

  expectNothing() {
    this.#expected = [];
    this.#draw();
  }

  /** @param {Ship} ship */
  #isPlaced({ ship, position }) {
    return this.#expected.findLast(({ names }) => names.includes(ship))?.placed ?? position !== null;
  }

  #draw() {
    const missing = this.#fleet.filter((ship) => !this.#isPlaced(ship)).map(({ ship }) => ship);
    for (const option of this.#ship.options) option.disabled = !missing.includes(option.value);
    this.#ship.value = missing.includes(this.#wanted) ? this.#wanted : (missing[0] ?? "");
    this.#onChange();
  }
}
