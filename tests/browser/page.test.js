// The page, played in a real browser against the real server.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { CELLS, DESKTOP, PHONE, Tab, startBrowser, startServer } from "./support.js";

const SHIPS = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];

let server, browser;

before(async () => {
  server = await startServer();
  browser = await startBrowser();
});

after(async () => {
  await browser?.close();
  await server?.stop();
});

/** A test in a tab of its own, which also fails on any script error or request to elsewhere. */
function inTab(name, play, options) {
  test(name, async () => {
    const tab = await Tab.open(browser, `${server.url}/?seed=7`, options);
    await play(tab);
    assert.deepEqual(tab.faults, []);
    await tab.page.close();
  });
}

/** Where the computer's ships lie with this seed, learnt by playing another game to its end. */
async function enemyCells() {
  const post = async (path, body) =>
    (await fetch(`${server.url}/api/games${path}`, { method: "POST", body: JSON.stringify(body) })).json();
  let state = await post("", { seed: 7, difficulty: "easy" });
  state = await post(`/${state.id}/ships/random`, {});
  while (state.phase === "firing") {
    const { id, turn } = state;
    state = await post(`/${id}/fire`, { turn, column: CELLS[turn][0], row: Number(CELLS[turn].slice(1)) });
  }
  return state.computer.ships.flatMap(({ length, position: { row, column, direction } }) => {
    const [first, step] = [CELLS.indexOf(`${column}${row}`), direction === "across" ? 1 : 10];
    return Array.from({ length }, (_, along) => CELLS[first + along * step]);
  });
}

inTab("a whole game is lost with the drop-downs and the Fire button", async (tab) => {
  await tab.choose("header", { Difficulty: "hard" });
  for (const [index, ship] of SHIPS.entries()) {
    await tab.choose("#place", { Ship: ship, Column: "ACEGI"[index], Row: "3", Direction: "down" });
    await tab.click(tab.button("Place"));
  }
  assert.equal(await tab.label("player", "A7"), "A7, Carrier, not shot");
  const ships = await enemyCells();
  await tab.playOut(CELLS.filter((name) => !ships.includes(name)), async (name) => {
    await tab.choose("#fire", { Column: name[0], Row: name.slice(1) });
    await tab.click(tab.button("Fire"));
  });
  const { turn, difficulty } = await tab.state();
  assert.deepEqual([await tab.text("#headline"), difficulty], ["You lost.", "hard"]);
  assert.equal(tab.shotRequests, turn);
  assert.equal((await tab.log()).length, 2 * turn);
  assert.equal(await tab.page.locator("#computer .water .ship").count(), 5);
  await tab.assertAccessible();
});

inTab("a whole game is won by clicking, through a reload", async (tab) => {
  for (const name of ["A1", "A2", "A3", "A4"]) await tab.click(tab.cell("player", name));
  await tab.click(tab.cell("player", "J9"), { button: "right" });
  await tab.click(tab.cell("player", "J9"));
  assert.equal(await tab.label("player", "J10"), "J10, Destroyer, not shot");
  const ships = await enemyCells();
  for (const name of ships.slice(0, 7)) await tab.click(tab.cell("computer", name));

  const seen = await tab.page.locator("main").ariaSnapshot();
  await tab.page.reload();
  await tab.settled();
  const withoutDropDowns = (snapshot) => snapshot.replaceAll(" [selected]", "");
  assert.equal(withoutDropDowns(await tab.page.locator("main").ariaSnapshot()), withoutDropDowns(seen));
  assert.equal(await tab.page.locator("#computer .water .ship").count(), 1);

  await tab.playOut(ships.slice(7), (name) => tab.click(tab.cell("computer", name)));
  assert.equal(await tab.text("#headline"), "You won!");
  assert.match((await tab.log())[0], /^You fire at \w+: sunk Destroyer\.$/);
  await tab.assertAccessible();
  await tab.click(tab.button("Play again"));
  assert.deepEqual([await tab.text("#headline"), await tab.log()], ["Place your fleet", []]);
});

inTab("a whole game is played by keyboard alone", async (tab) => {
  await tab.press("Tab", "Tab", "Tab", "r");
  for (let ship = 0; ship < SHIPS.length; ship += 1) await tab.press("Enter", "ArrowRight");
  assert.equal(await tab.label("player", "E2"), "E2, Destroyer, not shot");
  // The focus is still in the player's sea. After it come the five ships, then the other sea.
  await tab.press(...Array(6).fill("Tab"));
  await tab.playOut(CELLS, async (name) => {
    await tab.press("Space");
    assert.match((await tab.log())[0], new RegExp(`^You fire at ${name}: `));
    await tab.press(...(name[0] === "J" ? ["Home", "ArrowDown"] : ["ArrowRight"]));
  });
  assert.match(await tab.text("#headline"), /^You (won!|lost\.)$/);
  await tab.press("Enter");
  assert.equal(await tab.text("#headline"), "Place your fleet");
});

inTab("a double click places one ship, and fires one shot", async (tab) => {
  await tab.click(tab.cell("player", "A1"), { clickCount: 2, delay: 40 });
  assert.equal(await tab.label("player", "A1"), "A1, Carrier, not shot");
  await tab.click(tab.button("Place at random"));
  await tab.click(tab.cell("computer", "B7"), { clickCount: 2 });
  await tab.choose("#fire", { Column: "C" });
  await tab.click(tab.button("Fire"), { clickCount: 2, delay: 40 });
  assert.deepEqual([(await tab.state()).turn, tab.shotRequests], [2, 2]);
  assert.match(await tab.text("#news"), /^You fire at C7: /);
});

inTab("a ship is previewed, refused with the reason, and taken back", async (tab) => {
  const blocked = () => tab.page.locator("#player .ghost.blocked .ship").count();
  await tab.cell("player", "F1").hover();
  assert.deepEqual([await tab.page.locator("#player .ghost .across").count(), await blocked()], [1, 0]);
  await tab.click(tab.cell("player", "G1"));
  assert.equal(await blocked(), 1);
  assert.match(await tab.text("#news"), /"G1 across" puts the Carrier off the board/);
  await tab.click(tab.button("Rotate"));
  await tab.click(tab.cell("player", "G1"));
  assert.equal(await tab.label("player", "G5"), "G5, Carrier, not shot");
  await tab.click(tab.cell("computer", "A1"));
  assert.match(await tab.text("#news"), /Missing: Battleship, Cruiser, Submarine, Destroyer\./);
  await tab.choose("header", { Difficulty: "easy" });
  await tab.click(tab.button("Carrier take back"));
  assert.deepEqual([await tab.label("player", "G5"), (await tab.state()).difficulty], ["G5, not shot", "easy"]);
});

inTab("a tab that has fallen behind fires nothing, and catches up", async (tab) => {
  await tab.click(tab.button("Place at random"));
  const other = await Tab.open(browser, tab.page.url());
  await other.click(other.cell("computer", "A1"));
  await tab.click(tab.cell("computer", "B1"));
  assert.match(await tab.text("#news"), /was not fired/);
  assert.deepEqual(await tab.log(), await other.log());
  await other.page.close();
});

test("a stopped server and a lost game are explained, and a new game is offered", async (t) => {
  let own = await startServer();
  t.after(() => own.stop());
  const tab = await Tab.open(browser, own.url);
  await own.stop();
  await tab.click(tab.button("Place at random"));
  assert.match(await tab.text("#news"), /does not answer/);
  own = await startServer(new URL(own.url).port);
  await tab.click(tab.button("Place at random"));
  assert.equal(await tab.text("#headline"), "This game is gone");
  await tab.assertAccessible();
  await tab.press("Enter");
  assert.equal((await tab.state()).phase, "placing");
});

for (const viewport of [DESKTOP, PHONE]) {
  for (const colorScheme of ["light", "dark"]) {
    const check = async (tab) => {
      await tab.assertAccessible();
      await tab.click(tab.button("Place at random"));
      await tab.assertAccessible();
      const ships = await enemyCells();
      for (const name of [...ships.slice(0, 6), ships[0]]) await tab.click(tab.cell("computer", name));
      await tab.assertAccessible();
      assert.equal(await tab.page.evaluate("document.documentElement.scrollWidth"), viewport.width);
    };
    inTab(`axe finds nothing at ${viewport.width} pixels, ${colorScheme}`, check, { viewport, colorScheme });
  }
}
