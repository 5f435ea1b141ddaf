// The server's routes. The page keeps no rules of its own: it asks, and draws the answer.

import { words } from "./dom.js";

/**
 * @typedef {"player" | "computer"} Side
 * @typedef {{ row: number, column: string }} Cell
 * @typedef {Cell & { direction: string }} Position
 * @typedef {{ ship: string, length: number, sunk: boolean, position: Position | null }} Ship
 * @typedef {Cell & { by: Side, result: "miss" | "hit" | "sunk", text: string }} Shot
 * @typedef {object} State
 * @property {string} id
 * @property {number} turn
 * @property {"placing" | "firing" | "won" | "lost"} phase
 * @property {string} difficulty
 * @property {boolean} can_place_at_random
 * @property {{ ships: Ship[] }} player
 * @property {{ ships: Ship[] }} computer
 * @property {Shot[]} log
 * @property {string[]} messages
 */

const TIMEOUT_MS = 15_000;
/** For asking what became of a move, when the player may have waited long already. */
const SHORT_TIMEOUT_MS = 3_000;

/** A request that the server refused, or did not answer. */
export class Refusal extends Error {
  /** @param {{ code: string, message: string }} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @type {(error: unknown, code: string) => boolean} */
export const isRefusal = (error, code) => error instanceof Refusal && error.code === code;

/**
 * @param {string} method
 * @param {string[]} path
 * @param {object} [body]
 * @returns {Promise<State>}
 */
async function ask(method, path, body, timeout = TIMEOUT_MS) {
  const answer = await fetch(["/api/games", ...path.map(encodeURIComponent)].join("/"), {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(timeout),
  })
    .then((response) => response.json())
    .catch(() => ({ error: { code: "unreachable", message: words.unreachable } }));
  if (answer.error) throw new Refusal(answer.error);
  return answer;
}

/** @type {(difficulty: string, seed: string | null) => Promise<State>} */
export const create = (difficulty, seed) => ask("POST", [], { difficulty, seed });

/** @type {(id: string) => Promise<State>} */
export const load = (id) => ask("GET", [id]);

/** @type {(one: unknown, other: unknown) => boolean} */
const isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(one: State, other: State) => boolean} */
export const isSameState = (one, other) => isEqual({ ...one, messages: [] }, { ...other, messages: [] });

/** The failures that a move may meet although it was made: no answer, and those of a second copy. */
const DOUBTS = ["unreachable", "already_placed", "not_placed", "stale_turn"];

/**
 * The answer to a move. If that leaves a doubt, the game as the server has it shows what happened.
 * @param {string} id
 * @param {Promise<State>} answer
 * @param {(latest: State) => boolean} isMade
 */
async function confirmed(id, answer, isMade) {
  try {
    return await answer;
  } catch (error) {
    if (!DOUBTS.some((code) => isRefusal(error, code))) throw error;
    const latest = await ask("GET", [id], undefined, SHORT_TIMEOUT_MS);
    if (isMade(latest)) return latest;
    throw isRefusal(error, "stale_turn") ? new Refusal({ code: "stale_turn", message: words.behind }) : error;
  }
}

/** @type {(game: State, name: string) => Position | null | undefined} */
const positionOf = ({ player }, name) => player.ships.find(({ ship }) => ship === name)?.position;

/** @type {(one: Cell | null | undefined, other: Cell) => boolean} */
const isAt = (one, other) => one?.row === other.row && one.column === other.column;

/** @type {(game: State, difficulty: string) => Promise<State>} */
export const setDifficulty = ({ id }, difficulty) =>
  confirmed(id, ask("PUT", [id, "difficulty"], { difficulty }), (latest) => latest.difficulty === difficulty);

/** @type {(game: State, ship: string, position: Position) => Promise<State>} */
export const place = ({ id }, ship, position) =>
  confirmed(id, ask("POST", [id, "ships"], { ship, ...position }), (latest) => {
    const found = positionOf(latest, ship);
    return isAt(found, position) && found?.direction === position.direction;
  });

/** @type {(game: State, ship: string) => Promise<State>} */
export const remove = ({ id }, ship) =>
  confirmed(id, ask("DELETE", [id, "ships", ship]), (latest) => !positionOf(latest, ship));

/** @type {(game: State) => Promise<State>} */
export const placeAtRandom = ({ id, player }) =>
  confirmed(id, ask("POST", [id, "ships", "random"], {}), (latest) => {
    return latest.phase === "firing" && !isEqual(latest.player, player);
  });

/** @type {(game: State, turn: number, cell: Cell) => Promise<State>} */
export const fire = ({ id }, turn, cell) =>
  confirmed(id, ask("POST", [id, "fire"], { turn, ...cell }), ({ log }) => {
    return isAt(log.filter(({ by }) => by === "player").at(turn), cell);
  });
