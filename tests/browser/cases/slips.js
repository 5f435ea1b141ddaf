// A key or a tap never does something that the player has not yet seen.

import assert from "node:assert/strict";

import { ENEMY_CELLS, gameAfter, inTab, ownServer } from "../fixture.js";
import { FIRE, ON_ITS_SIDE, PHONES, UPRIGHT, enemy, own } from "../tab.js";

const LAST = ENEMY_CELLS.at(-1);
const almostWon = async () => `/#${(await gameAfter(ENEMY_CELLS.slice(0, -1))).id}`;

async function secondHalfOfDoubleClick(tab, selector) {
  await tab.page.$eval(selector, (cell) => cell.dispatchEvent(new MouseEvent("click", { detail: 2 })));
  await tab.settled();
}

for (const [name, control] of [["a cell", enemy(LAST)], ["Fire", FIRE]]) {
  inTab(`one Enter too many on ${name} leaves the result on the screen`, async (tab) => {
    await tab.open(await almostWon());
    await tab.choose({ "fire-column": LAST[0], "fire-row": LAST.slice(1) });
    await tab.page.focus(control);
    await tab.press("Enter", "Enter");
    await tab.press("Enter", " ");
    assert.equal(await tab.text("#headline"), "You won!");
    assert.equal(await tab.text("#news"), `You fire at ${LAST}: sunk Destroyer.`);
  });
}

inTab("a second Enter on Place at random, or on the way to the battle, fires nothing", async (tab) => {
  await tab.open("/", UPRIGHT);
  for (const button of ["#random", "#to-battle"]) {
    await tab.page.focus(button);
    await tab.press("Enter");
    await tab.press("Enter", " ");
    assert.deepEqual([await tab.text("#headline"), await tab.shots()], ["Your shot", []]);
  }
});

inTab("a double click places one ship, and fires one shot", async (tab) => {
  await tab.open();
  await tab.click(own("A1"), { count: 2, delay: 40 });
  assert.equal(await tab.label(own("A1")), "A1, Carrier, not shot");
  await tab.click("#random");
  await tab.click(enemy("B7"), { count: 2 });
  await tab.choose({ "fire-column": "C" });
  await tab.click(FIRE, { count: 2, delay: 40 });
  assert.deepEqual(await tab.shots(), ["B7", "C7"]);
  assert.match(await tab.text("#news"), /^You fire at C7: /);
});

inTab("quick taps on neighbouring cells all fire", async (tab) => {
  await tab.open(`/#${(await gameAfter([])).id}`, UPRIGHT);
  for (const name of ["A5", "C5", "E5"]) {
    const [, y] = await tab.spot(enemy(name));
    const { right } = await tab.box(enemy(name));
    await tab.tapAt([right - 8, y], [right + 8, y]);
  }
  // On a busy machine those taps may be too slow to count as one, so here is one that does.
  await secondHalfOfDoubleClick(tab, enemy("G5"));
  assert.deepEqual(await tab.shots(), ["A5", "B5", "C5", "D5", "E5", "F5", "G5"]);
});

inTab("a double tap on the way to the battle does not fire at what comes under the finger", async (tab) => {
  await tab.open(`/#${(await gameAfter([])).id}`, UPRIGHT);
  await tab.tap("#to-battle");
  await secondHalfOfDoubleClick(tab, enemy("I1"));
  assert.deepEqual(await tab.shots(), []);
  assert.ok((await tab.box("#computer .sea")).bottom <= UPRIGHT.height);
});

inTab("a move that waits for a new game is not made in it", async (tab, context) => {
  const server = await ownServer(tab, context);
  await tab.open();
  server.pause();
  await tab.page.click("#new-game");
  await tab.page.click(own("A1"));
  server.resume();
  await tab.settled();
  assert.equal(await tab.label(own("A1")), "A1, not shot");
  assert.match(await tab.text("#news"), /^That move was not made/);
});

inTab("a double tap on New game does not place a ship on what comes under the finger", async (tab) => {
  await tab.open("/", ON_ITS_SIDE);
  await tab.tap("#new-game");
  await secondHalfOfDoubleClick(tab, own("A1"));
  assert.equal(await tab.label(own("A1")), "A1, not shot");
  await tab.tap(own("A1"));
  assert.equal(await tab.label(own("A1")), "A1, Carrier, not shot");
});

for (const viewport of PHONES) {
  inTab(`the seas stay still under a finger at ${viewport.width}x${viewport.height}`, async (tab) => {
    const tapInPlace = async (selector) => {
      const spot = await tab.spot(selector);
      const seas = async () => [await tab.box("#player .sea"), await tab.box("#computer .sea")];
      const before = await seas();
      await tab.tapAt(spot);
      assert.deepEqual(await seas(), before, `a tap on ${selector} moved a sea`);
    };
    await tab.open("/?seed=7", viewport);
    for (const name of ["J1", "A1", "A3", "A5", "A7", "A9", "B9"]) await tapInPlace(own(name));
    assert.deepEqual([await tab.label(own("A9")), await tab.shots()], ["A9, not shot", []]);
    assert.doesNotMatch(await tab.text("#news"), /click|press|\bR\b/i);
    await tapInPlace("#random");
    assert.match(await tab.text("#news"), /Tap a cell/);
    for (const name of ["F5", "F6", "F5"]) await tapInPlace(enemy(name));
    assert.deepEqual(await tab.shots(), ["F5", "F6"]);

    await tab.open(await almostWon(), viewport);
    await tapInPlace(enemy(LAST));
    assert.equal(await tab.text("#headline"), "You won!");
    await tab.tap("#again");
    const [banner, sea] = [await tab.box("#banner"), await tab.box("#player .sea")];
    assert.ok(banner.bottom <= sea.top && sea.bottom <= viewport.height, "the next game starts out of sight");
  });
}
