// The sights, the preview and the drop-downs all show one aim.

import assert from "node:assert/strict";

import { inTab } from "../fixture.js";
import { openRealWindow } from "../real-window.js";
import { isFirefox } from "../support.js";
import { FIRE, PLACE, UPRIGHT, enemy, own } from "../tab.js";

const TO_D5 = [...Array(3).fill("ArrowRight"), ...Array(4).fill("ArrowDown")];

/** The cell in the two drop-downs, and the cell where the preview starts. */
async function placingAim(tab) {
  const preview = await tab.page.evaluate(() => {
    const { style } = document.querySelector("#player .ghost .ship");
    return "ABCDEFGHIJ"[style.getPropertyValue("--x")] + (Number(style.getPropertyValue("--y")) + 1);
  });
  return [await tab.value("#place-column, #place-row"), preview];
}

inTab("Fire fires where the arrows moved the sights, and the drop-downs move the sights", async (tab) => {
  await tab.open();
  await tab.click("#random");
  await tab.press(...TO_D5);
  assert.equal(await tab.value("#fire select"), "D5");
  await tab.press("Tab", "Tab", "Tab", "Enter");
  assert.deepEqual(await tab.shots(), ["D5"]);
  await tab.choose({ "fire-column": "H" });
  assert.equal(await tab.label('#computer .sea [tabindex="0"]'), "H5, not shot");
});

inTab("Place places the ship where the preview shows it", async (tab) => {
  await tab.open();
  await tab.page.focus(own("A1"));
  await tab.press(...TO_D5);
  await tab.choose({ direction: "down" });
  assert.deepEqual(await placingAim(tab), ["D5", "D5"]);
  await tab.click(PLACE);
  assert.equal(await tab.label(own("D9")), "D9, Carrier, not shot");
});

inTab("the preview follows the mouse, but the mouse never changes what Enter does", async (tab) => {
  await tab.open();
  await tab.choose({ "place-column": "C", "place-row": "2" });
  await tab.hover(own("E7"));
  assert.deepEqual(await placingAim(tab), ["C2", "E7"]);
  await tab.hover(PLACE);
  assert.deepEqual(await placingAim(tab), ["C2", "C2"]);
  await tab.hover(own("E7"));
  await tab.page.focus(PLACE);
  assert.deepEqual(await placingAim(tab), ["C2", "C2"]);
  await tab.click("#random");
  await tab.choose({ "fire-column": "G", "fire-row": "7" });
  await tab.page.focus("#fire-row");
  await tab.hover(enemy("E9"));
  await tab.press("Tab", "Enter");
  assert.deepEqual(await tab.shots(), ["G7"]);
});

inTab(
  "a real pointer picks G and 7 from lists that open over the sea, and Tab and Enter fire there",
  async ({ server }, context) => {
    const real = await openRealWindow(server, context, { width: 1366, height: 900 });
    await real.click("#random");
    await real.tab.says("Your shot");
    await real.pick("#fire-column", "G");
    await real.pick("#fire-row", "7");
    assert.equal(await real.tab.count("#computer .sea button:hover"), 1, "the pointer should be left over the sea");
    const light = await real.tab.page.$eval(".sea button:hover", (cell) => getComputedStyle(cell).backgroundColor);
    assert.equal(light, "rgba(255, 255, 255, 0.25)");
    await real.press("Tab", "Return");
    await real.tab.says("You fire at");
    assert.deepEqual([await real.tab.shots(), real.tab.faults], [["G7"], []]);
  },
  { skip: (isFirefox || process.platform !== "linux") && "it needs Chromium and an X server" },
);

inTab("on a phone, Rotate shows the direction while there is no preview", async (tab) => {
  const arrow = () => tab.page.evaluate(() => getComputedStyle(document.querySelector("#rotate"), "::after").rotate);
  await tab.open("/", UPRIGHT);
  await tab.tap(own("A1"));
  assert.deepEqual([await tab.count(".ghost .ship"), await arrow()], [0, "none"]);
  await tab.tap("#rotate");
  assert.equal(await arrow(), "90deg");
  await tab.tap(own("A3"));
  assert.equal(await tab.label(own("A6")), "A6, Battleship, not shot");
  await tab.choose({ direction: "across" });
  assert.equal(await arrow(), "none");
});

inTab("letters that are typed in the Ship list just after R choose a ship", async (tab) => {
  for (const [keys, ship] of [["rd", "destroyer"], ["drs", "submarine"], ["rcruiser", "cruiser"], ["bRcc", "carrier"]]) {
    await tab.open();
    await tab.page.focus("#ship");
    await tab.press(...keys);
    assert.deepEqual(await tab.all("#ship, #direction", "value"), [ship, "down"], keys);
  }
  await tab.page.focus("#place-row");
  await tab.press(..."10");
  assert.deepEqual(await placingAim(tab), ["A10", "A10"]);
});

inTab("an R in the middle of an option's name rotates nothing", async (tab) => {
  await tab.open();
  await tab.page.focus("#ship");
  await tab.press(..."cr");
  await tab.page.focus("#difficulty");
  await tab.press(..."hard");
  assert.deepEqual(await tab.all("#difficulty, #ship, #direction", "value"), ["hard", "cruiser", "across"]);
});

inTab("R rotates after a ship is chosen, by the mouse or by its first letter", async (tab) => {
  await tab.open();
  await tab.page.focus("#ship");
  await tab.choose({ ship: "submarine" });
  await tab.press("r");
  assert.deepEqual(await tab.all("#ship, #direction", "value"), ["submarine", "down"]);
  await tab.open();
  await tab.page.focus("#ship");
  await tab.press("d", "R");
  assert.deepEqual(await tab.all("#ship, #direction", "value"), ["destroyer", "down"]);
});

inTab("Space fires even if an arrow goes down before it comes up", async (tab) => {
  await tab.open();
  await tab.click("#random");
  await tab.page.focus(enemy("C3"));
  await tab.page.keyboard.down(" ");
  await tab.page.keyboard.press("ArrowRight");
  await tab.page.keyboard.up(" ");
  await tab.press("ArrowRight", " ");
  assert.deepEqual(await tab.shots(), ["C3", "E3"]);
  assert.match(await tab.text("#news"), /^You fire at E3/);
});

async function leaveAndComeBack(tab) {
  await tab.page.goto(`${tab.server.url}/icon.svg`);
  await tab.page.evaluate(() => history.back());
  await tab.page.waitForSelector('main[aria-busy="false"]');
}

inTab("after Back, Place and Fire act on the cell that the page shows", async (tab) => {
  await tab.open();
  await tab.choose({ "place-column": "C", "place-row": "4" });
  await leaveAndComeBack(tab);
  const [start, preview] = await placingAim(tab);
  await tab.click(PLACE);
  const { column, row } = (await tab.state()).player.ships[0].position;
  assert.deepEqual([column + row, preview], [start, start]);

  await tab.click("#random");
  await tab.choose({ "fire-column": "G", "fire-row": "7" });
  await leaveAndComeBack(tab);
  const target = await tab.value("#fire select");
  assert.equal(await tab.label('#computer .sea [tabindex="0"]'), `${target}, not shot`);
  await tab.click(FIRE);
  assert.deepEqual(await tab.shots(), [target]);
});

inTab("Fire follows drop-downs that the browser has filled in without an event", async (tab) => {
  await tab.open();
  await tab.click("#random");
  await tab.page.$eval("#fire-column", (list) => void (list.value = "G"));
  await tab.page.focus(FIRE);
  await tab.press("Enter");
  assert.deepEqual(await tab.shots(), ["G1"]);
});
