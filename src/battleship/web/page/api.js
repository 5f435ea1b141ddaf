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
 * @property {{ ships: Ship[] }} player
 * @property {{ ships: Ship[] }} computer
 * @property {Shot[]} log
 * @property {string[]} messages
 */

const TIMEOUT_MS = 15_000;

/** A request that the server refused, or that never reached it. */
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
async function ask(method, path, body) {
  const answer = await fetch(["/api/games", ...path.map(encodeURIComponent)].join("/"), {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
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

/** @type {(game: State, difficulty: string) => Promise<State>} */
export const setDifficulty = ({ id }, difficulty) => ask("PUT", [id, "difficulty"], { difficulty });

/** @type {(game: State, ship: string, position: Position) => Promise<State>} */
export const place = ({ id }, ship, position) => ask("POST", [id, "ships"], { ship, ...position });

/** @type {(game: State, ship: string) => Promise<State>} */
export const remove = ({ id }, ship) => ask("DELETE", [id, "ships", ship]);

/** @type {(game: State) => Promise<State>} */
export const placeAtRandom = ({ id }) => ask("POST", [id, "ships", "random"], {});

/**
 * A shot that is sent again, because its answer was lost, is not fired twice and is not refused.
 * @param {State} game
 * @param {number} turn
 * @param {Cell} cell
 */
export async function fire({ id }, turn, cell) {
  try {
    return await ask("POST", [id, "fire"], { turn, ...cell });
  } catch (error) {
    if (!isRefusal(error, "stale_turn")) throw error;
    const latest = await load(id);
    const shot = latest.log.filter(({ by }) => by === "player").at(turn);
    if (shot?.row === cell.row && shot.column === cell.column) return latest;
    throw new Refusal({ code: "stale_turn", message: words.behind });
  }
}
