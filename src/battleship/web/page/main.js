// The page: turning clicks and keys into requests, and drawing the state that comes back.
//
// A request may wait behind others, so all that it says is read from the page at the click.

import * as address from "./address.js";
import * as api from "./api.js";
import { find, words } from "./dom.js";
import { Hand } from "./hand.js";
import { onRotateKey } from "./keys.js";
import { announce, offer, showBanner, showFleet, showLog, tell } from "./panels.js";
import { Queue } from "./queue.js";
import { ignoreRepeats } from "./repeats.js";
import { followThePhone, showSeaInPlay } from "./scroll.js";
import { Sea } from "./sea.js";
import { onChangeElsewhere, tellOtherWindows } from "./windows.js";

/** @import { Cell, Ship, State } from "./api.js" */

const difficulty = find("#difficulty", HTMLSelectElement);
const hand = new Hand(preview);
const ownSea = new Sea("player", "place", placeOrTakeBack, preview);
const enemySea = new Sea("computer", "fire", fire);
const queue = new Queue({ show, explain, setBusy, showWaiting });

/** @type {State | undefined} The game on the screen, which is always the one in the address. */
let game;
/** How many shots this window has fired. */
let shotsFired = 0;
/** @type {string[]} These stay in the banner while the moves that were made after them are sent. */
let refusals = [];

function openAddress() {
  address.tidy();
  game = undefined;
  announce("loading", []);
  restartWith(() => (address.gameId() ? api.load(address.gameId()) : create()));
}

/** @param {() => Promise<State>} request */
function restartWith(request) {
  refusals = [];
  queue.restartWith(request);
}

/** @returns {Promise<State>} */
async function create() {
  const level = difficulty.value;
  try {
    return { ...(await api.create(level, address.seed())), messages: [] };
  } catch (error) {
    if (!api.isRefusal(error, "malformed")) throw error;
    address.dropSeed();
    return { ...(await api.create(level, null)), messages: [words["bad-seed"]] };
  }
}

/** For a request whose turn has come: those behind a game that did not open are never sent. */
function shownGame() {
  if (!game) throw new TypeError("no game is open");
  return game;
}

/**
 * Asks for a change to whichever game is on the screen when its turn comes.
 * @param {(game: State) => Promise<State>} request
 */
function change(request) {
  queue.add(async () => {
    const after = await request(shownGame());
    tellOtherWindows(after.id);
    return after;
  });
}

/**
 * Makes a move in the game on the screen, and never in one that has replaced it since.
 * @param {(game: State) => Promise<State>} request
 */
function move(request) {
  const id = game?.id;
  if (!id) return;
  change(async (state) => {
    if (state.id !== id) throw new api.Refusal({ code: "too_early", message: words["too-early"] });
    // One move too many leaves the result on the screen.
    return ["won", "lost"].includes(state.phase) ? state : request(state);
  });
}

/** @param {Cell} cell */
function fire(cell) {
  // Only this window's own shots may come between the click and this one.
  const firedElsewhere = (game?.turn ?? 0) - shotsFired;
  move(async (state) => {
    const after = await api.fire(state, firedElsewhere + shotsFired, cell);
    if (after.id === game?.id) shotsFired += 1;
    return after;
  });
}

/** @param {Cell} cell */
function place(cell) {
  const { ship, direction } = hand;
  if (!ship) return;
  hand.hold(ship.ship);
  const answered = hand.expect([ship], { placed: true });
  move((state) => api.place(state, ship.ship, { ...cell, direction }).finally(answered));
}

function placeAtRandom() {
  const answered = hand.expect(game?.player.ships ?? [], { placed: true });
  move((state) => api.placeAtRandom(state).finally(answered));
}

/** @param {Ship} ship */
function takeBack(ship) {
  hand.hold(ship.ship, ship.position?.direction);
  const answered = hand.expect([ship], { placed: false });
  move((state) => api.remove(state, ship.ship).finally(answered));
}

/** @param {Cell} cell */
function placeOrTakeBack(cell) {
  const ship = ownSea.shipAt(cell);
  if (ship) takeBack(ship);
  else place(cell);
}

function chooseDifficulty() {
  const level = difficulty.value;
  // With no game, and none on its way, the choice waits in the drop-down for the next.
  if (game || queue.isBusy) change((state) => api.setDifficulty(state, level));
}

/** A game that has not changed is left alone, and so are the banner and the click that is under way. */
async function catchUp() {
  const shown = game;
  if (!shown) return;
  const isBehind = await api.load(shown.id).then(
    (latest) => !api.isSameState(latest, game ?? shown),
    // The player has asked for nothing, so there is nothing to try again.
    (error) => !api.isRefusal(error, "unreachable"),
  );
  if (isBehind && game?.id === shown.id) queue.add(() => api.load(shownGame().id));
}

function rotate() {
  if (game?.phase === "placing") hand.rotate();
}

function preview() {
  ownSea.preview(game?.turn === 0 ? hand.ship : undefined, hand.direction);
}

/** @param {State} state */
function show(state) {
  const [isAnotherGame, focused] = [state.id !== game?.id, document.activeElement];
  game = state;
  address.goTo(state.id);
  ownSea.show(state.player.ships, state.log.filter((shot) => shot.by === "computer"));
  enemySea.show(state.computer.ships, state.log.filter((shot) => shot.by === "player"));
  showFleet(state, "player", takeBack);
  showFleet(state, "computer", takeBack);
  showLog(state);
  showBanner(state);
  showRefusals();
  hand.show(state.player.ships);
  find("#place fieldset", HTMLFieldSetElement).disabled = state.phase !== "placing";
  find("#rotate", HTMLButtonElement).disabled = state.phase !== "placing";
  find("#random", HTMLButtonElement).disabled = !state.can_place_at_random;
  find("#fire fieldset", HTMLFieldSetElement).disabled = state.phase !== "firing";

  if (isAnotherGame) {
    hand.hold("");
    hand.expectNothing();
    showSeaInPlay();
  }
  // The keyboard must not be left on a control that has gone.
  if (focused && (focused.matches(":disabled") || !focused.checkVisibility())) {
    (state.phase === "placing" ? ownSea : enemySea).focus();
  }
}

function showRefusals() {
  if (refusals.length === 0) return;
  tell([...(refusals.length > 1 ? [words["several-refused"]] : []), ...refusals.slice(-1)], true);
}

function showWaiting() {
  if (refusals.length === 0) tell([words.waiting]);
}

/**
 * Says what went wrong, and offers a way on.
 * @param {unknown} error
 * @returns {Promise<import("./queue.js").Rest>}
 */
async function explain(error) {
  if (!(error instanceof api.Refusal)) {
    reportError(error);
    return "drop";
  }
  if (error.code === "unreachable") {
    if (!game) announce("offline", []);
    tell(game ? [words["not-done"], error.message] : [error.message], true);
    offer("retry");
    return "hold";
  }
  if (error.code === "unknown_game" || !game) {
    game = undefined;
    announce("gone", [words["gone-hint"]]);
    find("#banner", HTMLElement).focus({ preventScroll: true });
    return "drop";
  }
  refusals.push(error.message);
  showRefusals();
  // Another browser may have moved the game on.
  const latest = await api.load(game.id).catch(() => undefined);
  if (latest && latest.id === game?.id) show(latest);
  return "send";
}

/** @param {boolean} busy */
function setBusy(busy) {
  find("#game", HTMLElement).ariaBusy = String(busy);
  if (busy) return;
  refusals = [];
  hand.expectNothing();
  // Not sooner, or an early answer would undo a later choice.
  if (game) difficulty.value = game.difficulty;
}

/**
 * @param {string} selector
 * @param {string} type
 * @param {() => void} act
 */
function on(selector, type, act) {
  find(selector, HTMLElement).addEventListener(type, (event) => {
    event.preventDefault();
    act();
  });
}

on("#place", "submit", () => place(ownSea.aim));
on("#fire", "submit", () => fire(enemySea.aim));
on("#rotate", "click", rotate);
on("#random", "click", () => {
  placeAtRandom();
  enemySea.focus();
});
on("#new-game", "click", () => restartWith(create));
on("#again", "click", () => restartWith(create));
on("#retry", "click", () => queue.retry());
on("#difficulty", "change", chooseDifficulty);
on("#to-battle", "click", () => {
  find("#computer", HTMLElement).scrollIntoView();
  enemySea.focus();
});
find("#player .sea", HTMLElement).addEventListener("contextmenu", (event) => {
  if (game?.phase === "placing") event.preventDefault();
  rotate();
});
onRotateKey(rotate);
addEventListener("popstate", openAddress);
onChangeElsewhere(address.gameId, catchUp);

followThePhone();
ignoreRepeats();
openAddress();
