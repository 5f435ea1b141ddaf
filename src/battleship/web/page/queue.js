// Requests go to the server one at a time, in the order in which the player made them.

/** @import { State } from "./api.js" */

/** @typedef {"send" | "hold" | "drop"} Rest What becomes of the requests after one that failed. */

const SLOW_MS = 700;

export class Queue {
  /** @type {(() => Promise<State>)[]} The first of these is on its way. */
  #requests = [];
  /** @type {(() => Promise<State>)[]} The one that had no answer, and those after it. */
  #held = [];
  #timer = 0;
  #page;

  /**
   * @param {object} page
   * @param {(state: State) => void} page.show
   * @param {(error: unknown) => Promise<Rest>} page.explain
   * @param {(busy: boolean) => void} page.setBusy
   * @param {() => void} page.showWaiting an answer is taking long
   */
  constructor(page) {
    this.#page = page;
  }

  get isBusy() {
    return this.#requests.length > 0;
  }

  /**
   * The player was told that the held requests may not be done, so a new one replaces them.
   * @param {() => Promise<State>} request
   */
  add(request) {
    this.#held = [];
    if (this.#requests.push(request) === 1) this.#run(this.#requests);
  }

  retry() {
    for (const request of this.#held) this.add(request);
  }

  /**
   * Forgets the earlier requests, and ignores an answer that is still to come.
   * @param {() => Promise<State>} request
   */
  restartWith(request) {
    this.#requests = [];
    this.add(request);
  }

  /** @param {(() => Promise<State>)[]} requests */
  async #run(requests) {
    const isCurrent = () => requests === this.#requests;
    this.#page.setBusy(true);
    while (isCurrent() && requests.length > 0) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(this.#page.showWaiting, SLOW_MS);
      try {
        const state = await requests[0]();
        if (isCurrent()) this.#page.show(state);
      } catch (error) {
        const rest = isCurrent() ? await this.#page.explain(error) : "drop";
        if (rest === "hold" && isCurrent()) this.#held = [...requests];
        if (rest !== "send") requests.length = 0;
      }
      requests.shift();
    }
    if (!isCurrent()) return;
    clearTimeout(this.#timer);
    this.#page.setBusy(false);
  }
}
