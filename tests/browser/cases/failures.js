// The page says what went wrong, and offers a way on.

import assert from "node:assert/strict";

import { gameAfter, inTab, ownServer } from "../fixture.js";
import { enemy, own } from "../tab.js";

/** Makes the page's requests fail until `mend`: before they reach the server, or on the way back. */
const cutOff = (tab, { arrives }) =>
  tab.page.evaluate((shouldArrive) => {
    const send = window.fetch;
    window.mend = () => (window.fetch = send);
    window.fetch = async (...request) => {
      if (shouldArrive) await send(...request);
      throw new TypeError("the connection broke");
    };
  }, arrives);

const mend = (tab) => tab.page.evaluate(() => void window.mend());

const showsAGame = (tab) =>
  tab.page.evaluate(() => document.querySelector(".sea").checkVisibility({ visibilityProperty: true }));

inTab("a bad seed is explained once, and the game can be played", async (tab) => {
  await tab.open("/?seed=abc");
  assert.match(await tab.text("#news"), /^The seed is not valid/);
  await tab.click("#new-game");
  assert.doesNotMatch(await tab.text("#news"), /seed/);
  await tab.click("#random");
  assert.equal(await tab.text("#headline"), "Your shot");
});

inTab("a seed at the very end of the address starts that game", async (tab) => {
  await tab.open("/?seed=1");
  const first = await tab.id();
  await tab.page.evaluate(() => void (location.href += "?seed=7"));
  await tab.until((id) => location.hash.length > 1 && !location.hash.includes(id), first);
  await tab.click("#random");
  assert.deepEqual((await tab.state()).player, (await gameAfter([])).player);
  assert.equal(await tab.page.evaluate(() => location.search), "?seed=7");
});

inTab("Back never shows a game under another's address", async (tab, context) => {
  const server = await ownServer(tab, context);
  const go = (steps) => tab.page.evaluate((by) => history.go(by), steps);
  await tab.open();
  await tab.click("#random");
  await tab.click("#new-game");
  await go(-1);
  await tab.says("Your shot");

  // The answer to this shot arrives after the player has left its game.
  server.pause();
  await tab.page.click(enemy("A1"));
  await go(1);
  await tab.says("Opening the game");
  assert.equal(await showsAGame(tab), false);
  server.resume();
  await tab.settled();
  assert.deepEqual([await tab.text("#headline"), await tab.log()], ["Place your fleet", []]);

  await server.stop();
  await go(-1);
  await tab.says("Cannot open the game");
  assert.deepEqual([await showsAGame(tab), await tab.text("#banner button:not([hidden])")], [false, "Try again"]);
});

inTab("a server that hangs is waited for, visibly", async (tab, context) => {
  const server = await ownServer(tab, context);
  await tab.open();
  server.pause();
  await tab.page.click("#random");
  await tab.says("Waiting for the server");
  server.resume();
  await tab.settled();
  assert.match(await tab.text("#news"), /^Your fleet is ready/);
});

inTab("a stopped server and a lost game are explained, and a new game is offered", async (tab, context) => {
  const server = await ownServer(tab, context);
  await tab.open();
  await server.stop();
  await tab.click("#random");
  assert.match(await tab.text("#news"), /does not answer/);
  await ownServer(tab, context, { port: new URL(server.url).port });
  await tab.click("#retry");
  await tab.press("Enter");
  assert.deepEqual([await tab.text("#headline"), await showsAGame(tab)], ["This game is gone", false]);
  await tab.assertAccessible();
  await tab.press("Tab", "Enter");
  assert.equal((await tab.state()).phase, "placing");
});

inTab("what failed is said not to be done, and Try again does it", async (tab) => {
  await tab.open();
  const first = await tab.id();
  for (const [control, isDone] of [
    [own("A1"), ({ player }) => player.ships[0].position?.column === "A"],
    ["#random", ({ phase }) => phase === "firing"],
    [enemy("B7"), ({ turn }) => turn === 1],
    ["#new-game", ({ id }) => id !== first],
  ]) {
    await cutOff(tab, { arrives: false });
    await tab.click(control);
    assert.match(await tab.text("#news"), /^That was not done\.\s+The server does not answer/);
    await tab.click("#retry");
    assert.equal(isDone(await tab.state()), false, control);
    await mend(tab);
    await tab.click("#retry");
    assert.equal(isDone(await tab.state()), true, control);
  }
});

inTab("Try again does not fire twice if only the answer was lost, and a new move replaces it", async (tab) => {
  await tab.open(`/#${(await gameAfter([])).id}`);
  await cutOff(tab, { arrives: true });
  await tab.click(enemy("B7"));
  await mend(tab);
  await tab.click("#retry");
  assert.match(await tab.text("#news"), /^You fire at B7/);

  await cutOff(tab, { arrives: false });
  await tab.click(enemy("C7"));
  await mend(tab);
  await tab.click(enemy("D7"));
  assert.deepEqual([await tab.shots(), await tab.count("#retry:not([hidden])")], [["B7", "D7"], 0]);
});
