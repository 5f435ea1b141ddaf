// The sea in play comes into view when a game opens, and when the phone is turned.

import { gameAfter, inTab, ownServer } from "../fixture.js";
import { ON_ITS_SIDE, UPRIGHT, enemy } from "../tab.js";

/** Waits until the whole of a side's sea is on the screen, below the banner. */
function seaComesIntoView(tab, side) {
  return tab.until((selector) => {
    const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
    return top >= document.querySelector("#banner").getBoundingClientRect().bottom && bottom <= innerHeight;
  }, `#${side} .sea`);
}

inTab("New game after a restart of the server shows the player's sea", async (tab, context) => {
  const server = await ownServer(tab, context);
  await tab.open("/", UPRIGHT);
  await tab.tap("#random");
  await tab.tap("#to-battle");
  await server.stop();
  await ownServer(tab, context, { port: new URL(server.url).port });
  await tab.tap(enemy("J10"));
  await tab.says("This game is gone");
  await tab.tap("#again");
  await seaComesIntoView(tab, "player");
});

inTab("the computer's sea is in view when a battle opens, and after each turn of the phone", async (tab) => {
  await tab.open(`/#${(await gameAfter(["A1"])).id}`, UPRIGHT);
  await seaComesIntoView(tab, "computer");
  for (const viewport of [ON_ITS_SIDE, UPRIGHT, ON_ITS_SIDE]) {
    await tab.page.setViewport(viewport);
    await tab.until((width) => innerWidth === width, viewport.width);
    await seaComesIntoView(tab, "computer");
  }
});
