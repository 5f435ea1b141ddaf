// The difficulty belongs to the game on the server, which two tabs may share.

import assert from "node:assert/strict";

import { fireAt, gameAfter, inTab, newTab, ownServer } from "../fixture.js";
import { enemy, own } from "../tab.js";

inTab("a second tab follows a change of difficulty, and the shots after it", async (tab, context) => {
  await tab.open();
  await tab.click(own("A1"));
  const id = await tab.id();
  const other = await newTab();
  context.after(() => other.page.close());
  await other.open(`/#${id}`);
  await other.choose({ difficulty: "hard" });
  await other.click("#random");
  await other.click(enemy("C3"));
  await tab.page.bringToFront();
  await tab.says("You fire at C3");
  await tab.settled();
  assert.deepEqual([await other.id(), await tab.value("#difficulty")], [id, "hard"]);
  assert.equal(await tab.label(own("E1")), await other.label(own("E1")));
});

inTab("a second window follows at once, without being returned to", async (tab, context) => {
  await tab.open();
  const other = await newTab();
  context.after(() => other.page.close());
  await other.open(`/#${await tab.id()}`);
  // The first stays in the background from here on, so only a message can tell it.
  await other.choose({ difficulty: "hard" });
  await tab.until(() => document.querySelector("#difficulty").value === "hard");
  await other.click("#random");
  await tab.says("Your shot");
});

inTab("a tab that has fallen behind fires nothing, and catches up", async (tab) => {
  const game = await gameAfter([]);
  await tab.open(`/#${game.id}`);
  const { log } = await fireAt(game, ["A1"]);
  await tab.click(enemy("B1"));
  assert.match(await tab.text("#news"), /was not fired/);
  assert.deepEqual([await tab.log(), await tab.shots()], [log.map((shot) => shot.text), ["A1"]]);
});

inTab("a change in a tab that has fallen behind keeps the game, holds, and outlasts a reload", async (tab) => {
  const game = await gameAfter([]);
  await tab.open(`/#${game.id}`);
  await fireAt(game, ["A1"]);
  await tab.choose({ difficulty: "hard" });
  assert.deepEqual([await tab.id(), (await tab.log()).length], [game.id, 2]);
  assert.match(await tab.text("#news"), /hard/);
  assert.doesNotMatch(await tab.text("main"), /easy/i);
  await tab.page.reload();
  await tab.settled();
  assert.deepEqual([await tab.value("#difficulty"), (await tab.state()).difficulty], ["hard", "hard"]);
});

inTab("two quick keys end on the level chosen last, and a change that failed is undone", async (tab, context) => {
  const server = await ownServer(tab, context);
  await tab.open();
  await tab.choose({ difficulty: "easy" });
  await tab.page.focus("#difficulty");
  server.pause();
  await tab.page.keyboard.press("ArrowDown");
  await tab.page.keyboard.press("ArrowDown");
  server.resume();
  await tab.settled();
  assert.deepEqual([await tab.value("#difficulty"), (await tab.state()).difficulty], ["hard", "hard"]);
  await server.stop();
  await tab.choose({ difficulty: "easy" });
  assert.match(await tab.text("#news"), /does not answer/);
  assert.equal(await tab.value("#difficulty"), "hard");
});
