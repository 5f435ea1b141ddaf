// While answers are slow, each click does what the page showed when it was made.

import assert from "node:assert/strict";

import { inTab, ownServer } from "../fixture.js";
import { enemy, own } from "../tab.js";

/** Opens the page, and gives a function that takes steps while the server answers nothing. */
async function slowPage(tab, context) {
  const server = await ownServer(tab, context);
  await tab.open();
  return async (steps) => {
    server.pause();
    await steps(tab.page);
    server.resume();
    await tab.settled();
  };
}

async function placed(tab) {
  const ships = (await tab.state()).player.ships.filter(({ position }) => position);
  return ships.map(({ ship, position: { column, row, direction } }) => `${ship} ${column}${row} ${direction}`);
}

inTab("each click places the ship that was in hand, as it was turned", async (tab, context) => {
  const unanswered = await slowPage(tab, context);
  await unanswered(async (page) => {
    await page.select("#ship", "destroyer");
    await page.click(own("A1"));
    await page.select("#ship", "submarine");
    await page.click("#rotate");
    await page.click(own("A3"));
    assert.equal(await tab.value("#ship"), "carrier");
    await page.click(own("J1"));
    await page.select("#ship", "cruiser");
  });
  assert.deepEqual(await placed(tab), ["carrier J1 down", "submarine A3 down", "destroyer A1 across"]);
  assert.equal(await tab.value("#ship"), "cruiser");

  await unanswered(async (page) => {
    await page.click(own("B1"));
    await page.click(own("E9"));
  });
  assert.equal((await placed(tab)).at(-1), "destroyer E9 across");
});

inTab("the clicks after a refused one are still made, and the refusal stays in view", async (tab, context) => {
  const unanswered = await slowPage(tab, context);
  await unanswered(async (page) => {
    for (const name of ["H1", "A2", "A3"]) await page.click(own(name));
  });
  assert.deepEqual(await placed(tab), ["battleship A2 across", "cruiser A3 across"]);
  assert.match(await tab.text("#news"), /^"H1 across" puts the Carrier off the board/);
  assert.equal(await tab.value("#ship"), "carrier");

  await tab.click("#random");
  await tab.click(enemy("A1"));
  await unanswered(async (page) => {
    for (const name of ["A1", "C1", "A1", "E1"]) await page.click(enemy(name));
  });
  assert.deepEqual(await tab.shots(), ["A1", "C1", "E1"]);
  assert.match(await tab.text("#news"), /^Several moves were not made\.\s+You have already fired at A1/);
});

inTab("no shot is fired that was aimed at a game which has since moved on", async (tab, context) => {
  const unanswered = await slowPage(tab, context);
  await tab.click("#random");
  await tab.server.ask("POST", `/${await tab.id()}/fire`, { turn: 0, column: "J", row: 10 });
  await unanswered(async (page) => {
    for (const name of ["A1", "C1"]) await page.click(enemy(name));
  });
  assert.deepEqual(await tab.shots(), ["J10"]);
  assert.match(await tab.text("#news"), /^Several moves were not made\.\s+That shot was not fired/);
});

inTab("a difficulty that is chosen while a game loads holds in that game", async (tab, context) => {
  const unanswered = await slowPage(tab, context);
  const first = await tab.id();
  await unanswered(async (page) => {
    await page.click("#new-game");
    await page.select("#difficulty", "hard");
  });
  assert.notEqual(await tab.id(), first);
  assert.deepEqual([await tab.value("#difficulty"), (await tab.state()).difficulty], ["hard", "hard"]);

  await unanswered(async (page) => {
    await page.evaluate(() => history.back());
    await tab.says("Opening the game");
    await page.select("#difficulty", "easy");
  });
  assert.deepEqual([await tab.id(), (await tab.state()).difficulty], [first, "easy"]);
});
