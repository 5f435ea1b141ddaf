// The page: turning clicks and keys into requests, and drawing the state that comes back.

import * as api from "./api.js";
import { drawing, find, make, words } from "./dom.js";
import { COLUMNS, ROWS, Sea } from "./sea.js";

/** @import { Cell, Ship, Side, State } from "./api.js" */

const main = find("#game", HTMLElement);
const again = find("#again", HTMLButtonElement);
const placeForm = find("#place", HTMLFormElement);
const fireForm = find("#fire", HTMLFormElement);
const difficulty = find("#difficulty", HTMLSelectElement);
const shipChoice = find("#ship", HTMLSelectElement);
const direction = find("#direction", HTMLSelectElement);
const start = cellChoice("place");
const target = cellChoice("fire");

/** @type {State | undefined} */
let game;
/** Where the ship in hand is shown: under the mouse or the focus, or where the drop-downs say. */
let pointed = start.get();
let queue = Promise.resolve();
let waiting = 0;

const ownSea = new Sea("player", placeOrPickUp, preview);
const enemySea = new Sea("computer", fire, () => {});

/**
 * A pair of drop-downs that name a cell.
 * @param {string} form
 */
function cellChoice(form) {
  const column = find(`#${form}-column`, HTMLSelectElement);
  const row = find(`#${form}-row`, HTMLSelectElement);
  column.append(...COLUMNS.map((letter) => new Option(letter)));
  row.append(...ROWS.map((number) => new Option(String(number))));
  return {
    get: () => ({ row: Number(row.value), column: column.value }),
    /** @param {Cell} cell */
    set(cell) {
      column.value = cell.column;
      row.value = String(cell.row);
    },
  };
}

/**
 * Sends a request once those before it are answered, and shows what comes of it.
 * @param {() => Promise<State>} request
 */
function send(request) {
  waiting += 1;
  main.ariaBusy = "true";
  queue = queue
    .then(request)
    .then(show, explain)
    .catch(reportError)
    .finally(() => {
      waiting -= 1;
      main.ariaBusy = String(waiting > 0);
    });
}

/** @param {(game: State) => Promise<State>} request */
function move(request) {
  send(() => (game ? request(game) : open()));
}

/** @param {unknown} error */
async function explain(error) {
  if (!(error instanceof api.Refusal)) throw error;
  if (error.code === "unknown_game") {
    game = undefined;
    announce("gone", [words["gone-hint"]]);
    offerAnother(words["new-game"]);
    return;
  }
  // Another tab may have moved the game on.
  if (game && error.code !== "unreachable") await api.load(game.id).then(show, () => {});
  tell([error.message], true);
}

/** The address names the game, so a reload keeps it and Back returns to the one before. */
function open() {
  return location.hash.length > 1 ? api.load(location.hash.slice(1)) : begin("replaceState");
}

/** @param {"pushState" | "replaceState"} navigation */
async function begin(navigation) {
  const state = await api.create(difficulty.value, new URLSearchParams(location.search).get("seed"));
  history[navigation](null, "", `#${state.id}`);
  return { ...state, messages: [] };
}

/**
 * Until the first shot a change of difficulty holds at once, and the ships stay where they are.
 * @param {State} old
 */
async function changeLevel(old) {
  if (old.turn > 0) return old;
  /** @type {State} */
  let state = await begin("replaceState");
  for (const { ship, position } of old.player.ships) {
    if (position) state = await api.place(state, ship, position);
  }
  return state;
}

/** @param {Cell} cell */
function fire(cell) {
  target.set(cell);
  enemySea.aim(cell);
  move((state) => api.fire(state, cell));
}

/** @param {Cell} cell */
function place(cell) {
  start.set(cell);
  move((state) => api.place(state, shipChoice.value, { ...cell, direction: direction.value }));
}

/** @param {Cell} cell */
function placeOrPickUp(cell) {
  const ship = ownSea.shipAt(cell);
  if (ship) pickUp(ship);
  else if (game?.phase === "placing") place(cell);
}

/** @param {Ship} ship */
function pickUp({ ship, position }) {
  move(async (state) => {
    const after = await api.remove(state, ship);
    shipChoice.replaceChildren(new Option(words[ship], ship));
    direction.value = position?.direction ?? direction.value;
    return after;
  });
}

function rotate() {
  direction.selectedIndex = 1 - direction.selectedIndex;
  preview(pointed);
}

/** @param {Cell} cell */
function preview(cell) {
  pointed = cell;
  const ship = game?.player.ships.find(({ ship }) => ship === shipChoice.value);
  const position = { ...cell, direction: direction.value };
  // Over a ship a click takes that one back, so there is nothing to preview.
  ownSea.preview(ship && !ownSea.shipAt(cell) ? { ...ship, position } : undefined);
}

/** @param {State} state */
function show(state) {
  const [before, focused] = [game, document.activeElement];
  game = state;
  if (state.id !== before?.id) difficulty.value = state.difficulty;
  find("#level", HTMLElement).textContent = words[state.difficulty];
  showSide(state, "player", ownSea);
  showSide(state, "computer", enemySea);
  showLog(state);

  const missing = state.player.ships.filter((ship) => !ship.position).map(({ ship }) => ship);
  const inHand = state.id === before?.id ? shipChoice.value : "";
  shipChoice.replaceChildren(
    ...missing.map((ship) => new Option(words[ship], ship, false, ship === inHand)),
  );
  preview(pointed);

  announce(state.phase, news(state));
  if (state.phase === "won" || state.phase === "lost") {
    offerAnother(words["play-again"]);
  } else if (focused instanceof HTMLElement && !focused.checkVisibility()) {
    // The control that was in use has gone, and the keyboard must not be left nowhere.
    (state.phase === "placing" ? ownSea : enemySea).focus();
  }
}

/** @param {State} state */
function news({ phase, turn, log, messages }) {
  if (turn > 0) return log.slice(2 * (turn - 1)).map((shot) => shot.text);
  return [...messages.slice(-1), words[`${phase}-hint`]];
}

/**
 * @param {State["phase"] | "gone"} phase
 * @param {string[]} lines
 */
function announce(phase, lines) {
  main.dataset.phase = phase;
  placeForm.hidden = phase !== "placing";
  fireForm.hidden = phase !== "firing";
  again.hidden = true;
  find("#headline", HTMLElement).textContent = words[phase];
  tell(lines, false);
}

/**
 * @param {string[]} lines
 * @param {boolean} refused
 */
function tell(lines, refused) {
  const place = find("#news", HTMLElement);
  place.replaceChildren(...lines.flatMap((line) => [make("span", {}, line), " "]));
  place.classList.toggle("refused", refused);
}

/** @param {string} label */
function offerAnother(label) {
  again.textContent = label;
  again.hidden = false;
  again.focus();
}

/**
 * @param {State} state
 * @param {Side} side
 * @param {Sea} sea
 */
function showSide(state, side, sea) {
  const { ships } = state[side];
  sea.show(ships, state.log.filter((shot) => shot.by !== side));
  const items = ships.map((ship) => {
    const status = ship.sunk ? "sunk" : side === "player" && !ship.position ? "to-place" : "afloat";
    const movable = side === "player" && ship.position && state.turn === 0;
    const parts = [drawing(ship), make("b", {}, words[ship.ship]), " "];
    if (!movable) return make("li", { class: status }, ...parts, make("small", {}, words[status]));
    const button = make("button", { type: "button" }, ...parts, make("small", {}, words["take-back"]));
    button.addEventListener("click", () => pickUp(ship));
    return make("li", {}, button);
  });
  find(`#${side} .fleet`, HTMLElement).replaceChildren(...items);
}

/** @param {State} state */
function showLog({ turn, log }) {
  const turns = Array.from({ length: turn }, (_, index) => {
    const shots = log.slice(2 * index, 2 * index + 2);
    const lines = shots.map((shot) => make("span", { "data-mark": shot.result }, shot.text));
    return make("li", { "data-turn": String(index + 1) }, ...lines);
  });
  const list = find("#log", HTMLElement);
  list.replaceChildren(...turns.reverse());
  list.hidden = turn === 0;
  find("#no-shots", HTMLElement).hidden = turn > 0;
}

// The second click of a double click is no second move, and neither is a key that is held down.
for (const [type, isEcho] of /** @type {[string, (event: Event) => boolean][]} */ ([
  ["click", (event) => event instanceof MouseEvent && event.detail > 1],
  ["keydown", (event) => event instanceof KeyboardEvent && event.repeat && event.key === "Enter"],
])) {
  const swallow = (/** @type {Event} */ event) => {
    const onMove = event.target instanceof Element && event.target.closest("button:not(#rotate)");
    if (!onMove || !isEcho(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener(type, swallow, { capture: true });
}

placeForm.addEventListener("change", () => preview(start.get()));
placeForm.addEventListener("submit", (event) => {
  event.preventDefault();
  place(start.get());
});
fireForm.addEventListener("change", () => enemySea.aim(target.get()));
fireForm.addEventListener("submit", (event) => {
  event.preventDefault();
  fire(target.get());
});
find("#player .sea", HTMLElement).addEventListener("contextmenu", (event) => {
  if (game?.phase !== "placing") return;
  event.preventDefault();
  rotate();
});
document.addEventListener("keydown", (event) => {
  const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
  if (plain && event.key.toLowerCase() === "r" && game?.phase === "placing") rotate();
});
find("#rotate", HTMLElement).addEventListener("click", rotate);
find("#random", HTMLElement).addEventListener("click", () => move(api.placeAtRandom));
difficulty.addEventListener("change", () => move(changeLevel));
for (const button of [again, find("#new-game", HTMLElement)]) {
  button.addEventListener("click", () => send(() => begin("pushState")));
}
window.addEventListener("hashchange", () => send(open));

send(open);
