// Whole games, by each way of playing.

import assert from "node:assert/strict";

import { CELLS, ENEMY_CELLS, inTab } from "../fixture.js";
import { FIRE, PLACE, UPRIGHT, enemy, own } from "../tab.js";

inTab("a whole game is lost with the drop-downs and the Fire button", async (tab) => {
  await tab.open();
  await tab.choose({ difficulty: "hard", "place-row": "3", direction: "down" });
  for (const [index, ship] of ["destroyer", "carrier", "battleship", "cruiser", "submarine"].entries()) {
    await tab.choose({ ship, "place-column": "ABCDE"[index] });
    await tab.click(PLACE);
  }
  assert.equal(await tab.label(own("B7")), "B7, Carrier, not shot");
  const fired = [];
  for (const name of CELLS.filter((cell) => !ENEMY_CELLS.includes(cell))) {
    const newRow = name.slice(1) !== fired.at(-1)?.slice(1);
    await tab.choose({ "fire-column": name[0], ...(newRow && { "fire-row": name.slice(1) }) });
    await tab.click(FIRE);
    fired.push(name);
    if ((await tab.text("#headline")) !== "Your shot") break;
  }
  assert.deepEqual([await tab.text("#headline"), await tab.shots()], ["You lost.", fired]);
  assert.equal((await tab.log()).length, 2 * fired.length);
  assert.equal(await tab.count("#computer .water .ship"), 5);
});

inTab("a whole game is won by clicking, through a reload", async (tab) => {
  await tab.open();
  for (const name of ["A1", "A2", "A3", "A4"]) await tab.click(own(name));
  await tab.click(own("J9"), { button: "right" });
  await tab.click(own("J9"));
  assert.equal(await tab.label(own("J10")), "J10, Destroyer, not shot");
  for (const name of ENEMY_CELLS.slice(0, 7)) await tab.click(enemy(name));

  const look = async () => [await tab.text("main"), await tab.label("[data-cell]")];
  const seen = await look();
  await tab.page.reload();
  await tab.settled();
  assert.deepEqual(await look(), seen);
  assert.equal(await tab.count("#computer .water .ship"), 1);

  for (const name of ENEMY_CELLS.slice(7)) await tab.click(enemy(name));
  assert.equal(await tab.text("#headline"), "You won!");
  assert.match((await tab.log())[0], /^You fire at \w+: sunk Destroyer\.$/);
  await tab.assertAccessible();
  await tab.click("#again");
  assert.deepEqual([await tab.text("#headline"), await tab.log()], ["Place your fleet", []]);
});

inTab("a whole game is played by keyboard alone", async (tab) => {
  await tab.open();
  await tab.press("Tab", "Tab", "Tab", "r");
  for (let ship = 0; ship < 5; ship += 1) await tab.press("Enter", "ArrowRight");
  assert.equal(await tab.label(own("E2")), "E2, Destroyer, not shot");
  // The focus is still in the player's sea. After it come the five ships, then the other sea.
  await tab.press(...Array(6).fill("Tab"));
  const steps = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
  const targets = CELLS.filter((name) => ENEMY_CELLS.includes(name));
  let from = 0;
  for (const to of targets.map((name) => CELLS.indexOf(name))) {
    const across = steps((to % 10) - (from % 10), "ArrowLeft", "ArrowRight");
    await tab.press(...across, ...steps(Math.floor(to / 10) - Math.floor(from / 10), "ArrowUp", "ArrowDown"), " ");
    from = to;
  }
  assert.deepEqual([await tab.text("#headline"), await tab.shots()], ["You won!", targets]);
  await tab.page.keyboard.down("Shift");
  await tab.press("Tab", "Tab");
  await tab.page.keyboard.up("Shift");
  await tab.press("Enter");
  assert.equal(await tab.text("#headline"), "Place your fleet");
});

inTab("a ship is previewed, refused with the reason, and taken back", async (tab) => {
  await tab.open();
  await tab.hover(own("F1"));
  assert.equal(await tab.count("#player .ghost:not(.blocked) .across"), 1);
  await tab.click(own("G1"));
  assert.equal(await tab.count("#player .ghost.blocked .ship"), 1);
  assert.match(await tab.text("#news"), /Carrier off the board/);
  await tab.click("#rotate");
  await tab.click(own("G1"));
  assert.equal(await tab.label(own("G5")), "G5, Carrier, not shot");
  await tab.click(enemy("A1"));
  assert.match(await tab.text("#news"), /Battleship, Cruiser, Submarine, Destroyer\./);
  await tab.click("#player .fleet button");
  assert.deepEqual([await tab.label(own("G5")), await tab.value("#ship")], ["G5, not shot", "carrier"]);
});

inTab("Place at random tries again until the first shot, and leaves the player's own ships", async (tab) => {
  await tab.open("/?seed=7", UPRIGHT);
  await tab.tap(own("A1"));
  const fleets = new Set();
  for (let tap = 0; tap < 3; tap += 1) {
    await tab.tap("#random");
    const { phase, player } = await tab.state();
    assert.deepEqual([phase, player.ships[0].position], ["firing", { column: "A", direction: "across", row: 1 }]);
    fleets.add(JSON.stringify(player));
  }
  assert.equal(fleets.size, 3);
  await tab.tap(enemy("A1"));
  assert.deepEqual(await tab.all("#random", "disabled"), [true]);
});
