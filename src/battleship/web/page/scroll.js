// Keeping the sea in play in view. Nothing scrolls by itself in the middle of a game.

import { find } from "./dom.js";

export function showSeaInPlay() {
  const isPlacing = find("#game", HTMLElement).dataset.phase === "placing";
  find(isPlacing ? "#player .sea" : "#computer .sea", HTMLElement).scrollIntoView({ block: "nearest" });
  // Again from the top, by whole pixels. Firefox would round the rest a moment later, which moves the sea.
  const wholePixels = Math.round(scrollY);
  scrollTo(0, 0);
  scrollTo(0, wholePixels);
}

export function followThePhone() {
  // The browser would go back to where the page was, whatever game it showed then.
  history.scrollRestoration = "manual";
  // Turning a phone puts the seas side by side, or one below the other.
  matchMedia("(orientation: portrait)").addEventListener("change", showSeaInPlay);
}
