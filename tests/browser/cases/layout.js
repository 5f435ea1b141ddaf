// Everything fits and can be read: at each size, in each language, and with large text.

import assert from "node:assert/strict";

import { ENEMY_CELLS, gameAfter, inTab, ownServer } from "../fixture.js";
import { LANGUAGES, isFirefox } from "../support.js";
import { DESKTOP, PHONES, UPRIGHT, enemy, own, phone } from "../tab.js";

/** What does not fit. A sea must be clear of the banner. */
function misfits() {
  const found = [...document.querySelectorAll("html, #banner, .side, .fleet :is(li, small)")]
    .filter((element) => element.scrollWidth > element.clientWidth + 1)
    .map((element) => `too wide: ${element.innerText.slice(0, 40)}`);
  const banner = document.querySelector("#banner");
  if (banner.scrollHeight > banner.clientHeight) found.push(`too high: ${banner.innerText}`);
  for (const sea of document.querySelectorAll(".sea")) {
    sea.closest(".side").scrollIntoView();
    const { top, bottom } = sea.getBoundingClientRect();
    if (top < banner.getBoundingClientRect().bottom) found.push(`over a sea: ${banner.innerText}`);
    if (bottom > innerHeight) found.push("a sea is cut off");
  }
  return found;
}

async function assertFits(tab, viewports) {
  for (const viewport of viewports) {
    await tab.page.setViewport(viewport);
    await tab.until((width) => innerWidth === width, viewport.width);
    assert.deepEqual(await tab.page.evaluate(misfits), [], `${viewport.width}x${viewport.height}`);
  }
}

for (const language of LANGUAGES) {
  inTab(`the page is in ${language}, and a whole sea fits under the banner of each phone`, async (tab, context) => {
    await ownServer(tab, context, { language });
    await tab.open("/?seed=7", UPRIGHT);
    assert.deepEqual(await tab.all("html", "lang"), [language]);
    assert.equal((await tab.text("#headline")) === "Place your fleet", language === "en");
    // Between them, these bring up the longest texts.
    for (const target of [own("J1"), own("A1"), "#random"]) {
      await tab.tap(target);
      await assertFits(tab, PHONES.toReversed());
    }
  });
}

for (const language of LANGUAGES) {
  inTab(`Rotate and Place at random start on the screen, under the whole sea, in ${language}`, async (tab, context) => {
    await ownServer(tab, context, { language });
    for (const viewport of [phone(390, 720), phone(360, 640), phone(320, 568), { width: 1366, height: 650 }]) {
      await tab.open("/", viewport);
      assert.equal(await tab.page.evaluate(() => scrollY), 0);
      for (const button of ["#rotate", "#random"]) {
        const { bottom } = await tab.box(button);
        assert.ok(bottom <= viewport.height, `${button} ends at ${bottom} of ${viewport.height}`);
      }
      assert.ok((await tab.box(own("A1"))).width >= 24);
    }
  });
}

inTab("a phone on its side shows both seas without scrolling", async (tab) => {
  for (const viewport of PHONES.filter(({ width, height }) => width > height)) {
    await tab.open("/", viewport);
    for (const sea of ["#player .sea", "#computer .sea"]) {
      const { bottom, right } = await tab.box(sea);
      assert.ok(bottom <= viewport.height && right <= viewport.width, sea);
    }
    assert.ok((await tab.box(enemy("A1"))).width >= 24);
  }
});

inTab("the fleet's labels can be read on a phone, and grow with the player's text size", async (tab) => {
  const smallest = () => {
    const labels = [...document.querySelectorAll(".fleet :is(b, small)")];
    return Math.min(...labels.map((label) => parseFloat(getComputedStyle(label).fontSize)));
  };
  await tab.open("/", UPRIGHT);
  await tab.tap("#random");
  assert.ok((await tab.page.evaluate(smallest)) >= 12);
  await tab.page.evaluate(() => void (document.documentElement.style.fontSize = "150%"));
  assert.ok((await tab.page.evaluate(smallest)) >= 18);
  await assertFits(tab, [UPRIGHT]);
});

for (const [viewport, scheme] of [[DESKTOP, "light"], [UPRIGHT, "dark"]]) {
  const check = async (tab, context) => {
    await tab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
    context.after(() => tab.page.emulateMediaFeatures([]));
    await tab.open("/", viewport);
    await tab.click(own("A1"));
    await tab.assertAccessible();
    await tab.open(`/#${(await gameAfter(ENEMY_CELLS.slice(0, 6))).id}`, viewport);
    await tab.click(enemy(ENEMY_CELLS[0]));
    await tab.assertAccessible();
  };
  const skip = isFirefox && "Firefox's driver cannot choose a colour scheme";
  inTab(`axe finds nothing at ${viewport.width} pixels, ${scheme}`, check, { skip });
}
