// Other tabs and windows may show the same game.

const channel = new BroadcastChannel("battleship");

/** @param {string} id the game that this window has changed */
export function tellOtherWindows(id) {
  channel.postMessage(id);
}

/**
 * Calls `catchUp` whenever the game in the address may have been changed elsewhere.
 * @param {() => string} gameId
 * @param {() => void} catchUp
 */
export function onChangeElsewhere(gameId, catchUp) {
  channel.addEventListener("message", ({ data }) => {
    if (data === gameId()) catchUp();
  });
  // Another browser cannot tell this one. A window beside it stays in view, and only gets the focus.
  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) catchUp();
  });
}
