// The page says what went wrong, and offers a way on.

import assert from "node:assert/strict";

import { fireAt, gameAfter, inTab, ownServer } from "../fixture.js";
import { UPRIGHT, enemy, own } from "../tab.js";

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

/** The next request reaches the server, and only its answer is lost. */
const loseOneAnswer = (tab) =>
  tab.page.evaluate(() => {
    const send = window.fetch;
    window.fetch = async (...request) => {
      window.fetch = send;
      await send(...request);
      throw new TypeError("the connection broke");
    };
  });

/** A move of each kind, in an order in which they can be made, and what the page shows after it. */
const MOVES = [
  [own("A1"), async (tab) => assert.equal(await tab.label(own("E1")), "E1, Carrier, not shot")],
  [own("B1"), async (tab) => assert.equal(await tab.label(own("E1")), "E1, not shot")],
  ["#random", async (tab) => assert.equal(await tab.text("#headline"), "Your shot")],
  [enemy("B7"), async (tab) => assert.deepEqual([(await tab.log()).length, await tab.shots()], [2, ["B7"]])],
];

const complaints = (tab) => tab.count("#news.refused, #retry:not([hidden])");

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

inTab("a failure is told, and Try again does it", async (tab) => {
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
    assert.match(await tab.text("#news"), /^That may not have been done\.\s+The server does not answer/);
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

inTab("when an answer is lost, the page asks the server and shows that the move was made", async (tab) => {
  await tab.open();
  for (const [control, assertShown] of MOVES) {
    await loseOneAnswer(tab);
    await tab.click(control);
    await assertShown(tab);
    assert.equal(await complaints(tab), 0, control);
  }
});

inTab("if the server cannot be asked either, Try again is not refused for a move that was made", async (tab) => {
  await tab.open();
  for (const [control, assertShown] of MOVES) {
    await cutOff(tab, { arrives: true });
    await tab.click(control);
    assert.match(await tab.text("#news"), /^That may not have been done/);
    await mend(tab);
    await tab.click("#retry");
    await assertShown(tab);
    assert.equal(await complaints(tab), 0, control);
  }
});

inTab("a window that is behind catches up when it gets the focus, and any other is left alone", async (tab) => {
  const focus = () => tab.page.evaluate(() => void dispatchEvent(new FocusEvent("focus")));
  const game = await gameAfter([]);
  await tab.open(`/#${game.id}`);
  await fireAt(game, ["A1"]);
  await focus();
  await tab.says("You fire at A1");

  await cutOff(tab, { arrives: true });
  await tab.click(enemy("B1"));
  await mend(tab);
  await focus();
  await tab.says("You fire at B1");
  assert.equal(await complaints(tab), 0);

  await tab.click(enemy("A1"));
  await Promise.all([tab.page.waitForResponse((answer) => answer.url().endsWith(game.id)), focus()]);
  await tab.settled();
  assert.match(await tab.text("#news"), /already fired at A1/);
});

inTab("a mistyped path gets a page in the server's language, which leads to a game", async (tab, context) => {
  const server = await ownServer(tab, context, { language: "de" });
  await tab.page.setViewport(UPRIGHT);
  for (const [path, status] of [["/api/games", 405], ["/api/games/0", 404], ["/game", 404]]) {
    const { error } = await (await fetch(server.url + path)).json();
    assert.equal((await tab.page.goto(server.url + path)).status(), status);
    assert.deepEqual(await tab.all("p", "innerText"), [error.message, "Neues Spiel"]);
  }
  await tab.assertAccessible();
  await Promise.all([tab.page.waitForNavigation(), tab.page.click("a")]);
  await tab.settled();
  assert.equal((await tab.state()).phase, "placing");
});
