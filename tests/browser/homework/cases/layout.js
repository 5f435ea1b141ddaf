// Sizes, directions, colours, pictures and motion.

import assert from "node:assert/strict";

import { isFirefox } from "../../support.js";
import { homework } from "../program.js";
import { LAPTOP, SMALL_PHONE, asPupil } from "../pupil.js";

/** With the browser's own bars taken off. */
const PHONE_ON_ITS_SIDE = { width: 640, height: 300 };
const TABLET = { width: 768, height: 1024 };
const WHITEBOARD = { width: 2560, height: 1440 };
const SCREENS = [SMALL_PHONE, PHONE_ON_ITS_SIDE, TABLET, LAPTOP, WHITEBOARD];
const ROWS = ["Ei\tRund", `Geschwindigkeitsbegrenzung auf der Autobahn\t${"Ein Schild mit rotem Rand. ".repeat(9)}`];

/** Runs in the page: where the things to tap are, and whatever does not fit on the screen. */
function measure() {
  const boxes = [...document.querySelectorAll("[data-key], .actions:not([hidden], dialog *)")].map((element) =>
    element.getBoundingClientRect().toJSON(),
  );
  const { scrollWidth, scrollHeight } = document.documentElement;
  const word = document.querySelector("#word");
  const isWordCut = word.scrollWidth > word.clientWidth || word.scrollHeight > word.clientHeight + 1;
  const spills = [scrollWidth > innerWidth, scrollHeight > innerHeight, isWordCut];
  return { boxes, spills };
}

asPupil("from a small phone to a whiteboard it fits, and no key moves", async (pupil) => {
  for (const screen of SCREENS) {
    await pupil.open(homework(`size-${screen.width}`, ROWS, "--language de"), screen);
    const { boxes } = await pupil.page.evaluate(measure);
    assert.ok(boxes.every(({ width, height }) => width >= 32 && height >= 32));
    for (const keys of ["x", "?", "\n", "abc\n", "ei", "\n", "?"]) {
      await pupil.type(keys);
      const expected = { boxes, spills: [false, false, false] };
      assert.deepEqual(await pupil.page.evaluate(measure), expected, `${screen.width} px, after ${keys}`);
    }
    if (screen === SMALL_PHONE) await pupil.assertAccessible();
  }
});

asPupil("a clue and its translation can be read, or an arrow says that there is more", async (pupil) => {
  const hints = () => {
    const box = document.querySelector("#hints");
    const size = parseFloat(getComputedStyle(box).fontSize);
    const hasArrow = getComputedStyle(box, "::after").content !== "none";
    return { isLegible: size >= 13, isWhole: box.scrollHeight <= box.clientHeight + 1, hasArrow };
  };
  const sentence = "Ein Schild mit rotem Rand, das am Weg steht. ";
  for (const [screen, repeats, isWhole] of [
    [{ width: 802, height: 293 }, 2, true],
    [{ width: 800, height: 280 }, 2, true],
    [SMALL_PHONE, 4, true],
    [SMALL_PHONE, 20, false],
  ]) {
    const row = `Tempolimit\t${sentence.repeat(repeats)}\tdas\tspeed limit`;
    await pupil.open(homework(`hints-${repeats}`, [row], "--language de --interface en --clues"), screen);
    assert.deepEqual(await pupil.page.evaluate(hints), { isLegible: true, isWhole, hasArrow: !isWhole });
  }
});

asPupil("the field for a whole word follows the keys to its end", async (pupil) => {
  await pupil.open(homework("long", ROWS, "--language de"), SMALL_PHONE);
  await pupil.type(`\n${"w".repeat(20)}`);
  await pupil.tap("wwwwww");
  const hidden = await pupil.page.$eval("#typed", (it) => [it.scrollLeft > 0, it.scrollWidth - it.clientWidth - it.scrollLeft < 2]);
  assert.deepEqual(hidden, [true, true]);
});

asPupil("on a phone on its side, the result's buttons are in view", async (pupil) => {
  await pupil.open(homework("low", ROWS, "--language de --interface en"), { width: 802, height: 293 });
  await pupil.choose("result");
  const bottomOf = (selector) => pupil.page.$eval(selector, (it) => it.getBoundingClientRect().bottom);
  assert.ok((await bottomOf("#report .choices")) <= (await bottomOf("#report")));
});

asPupil("it fits with no picture too", async (pupil) => {
  for (const screen of [SMALL_PHONE, PHONE_ON_ITS_SIDE]) {
    await pupil.open(homework("bare", ROWS, "--language de --picture none"), screen);
    assert.deepEqual((await pupil.page.evaluate(measure)).spills, [false, false, false]);
  }
});

asPupil("a Hebrew word and its keys run from the right", async (pupil) => {
  await pupil.open(homework("hebrew", ["שלום\tברכה"], "--language he --interface en --clues"));
  await pupil.tap("ש");
  const left = (selector) => pupil.page.$eval(selector, (element) => element.getBoundingClientRect().left);
  assert.ok((await left(".place.found")) > (await left(".place:last-child")));
  assert.ok((await left('[data-key="א"]')) > (await left('[data-key="ב"]')));
  await pupil.assertAccessible();
});

asPupil("each lost life takes a balloon, or adds to the gallows", async (pupil) => {
  const shown = (selector) =>
    pupil.page.$$eval(selector, (parts) => parts.filter((part) => getComputedStyle(part).opacity === "1").length);
  for (const [picture, selector, counts] of [
    ["balloons", ".balloon", [3, 2, 1, 0]],
    ["gallows", "[data-life]", [7, 8, 9, 10]],
  ]) {
    await pupil.open(homework(picture, ["cat"], `--picture ${picture} --lives 3`));
    const seen = [await shown(selector)];
    for (const key of "xyz") {
      await pupil.type(key);
      seen.push(await shown(selector));
    }
    assert.deepEqual(seen, counts);
  }
});

const ONLY_IN_CHROMIUM = { skip: isFirefox && "Firefox cannot be told to change its preferences" };

asPupil(
  "in the dark every state can be read",
  async (pupil, context) => {
    context.after(() => pupil.page.emulateMediaFeatures());
    await pupil.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    await pupil.open(homework("dark", ["cat\tIt purrs", "dog\tIt barks"], "--clues --lives 2"));
    for (const keys of ["ax", "ct", "\nxz", "\n"]) {
      await pupil.type(keys);
      await pupil.assertAccessible();
    }
  },
  ONLY_IN_CHROMIUM,
);

asPupil("nothing is animated for a pupil who asks for less motion", async (pupil) => {
  await pupil.open(homework("still", ["cat"], "--picture balloons"));
  await pupil.type("xcat");
  assert.equal(await pupil.page.evaluate("document.getAnimations().length"), 0);
});
