// A spelling test. same-spelling.js compares its marks with the program's.

import assert from "node:assert/strict";

import { LANGUAGES } from "../../support.js";
import { homework } from "../program.js";
import { SMALL_PHONE, asPupil } from "../pupil.js";
import { LOCAL, giveVoices } from "../voices.js";

const SPANISH = "--spell --language es --interface en";
const ROWS = ["león\tRuge\tel\tlion", "Perú\tUn país", "buenos días\tUn saludo"];

asPupil("the first answer is the mark, hangman follows, and a missed word is written once more", async (pupil) => {
  await pupil.open(homework("test", ROWS, SPANISH), SMALL_PHONE);
  await pupil.sees({ "#word": null, "#hints": "Clue: Ruge Translation: lion" });
  await pupil.assertAccessible();
  await pupil.type("\nleon\n");
  await pupil.sees({ "#status": "Only an accent was wrong. Now find it letter by letter." });
  assert.equal(await pupil.word(), "____");
  await pupil.tap("león");
  await pupil.sees({ "#verdict": "You found it!", ".written": "You wrote: leon → león", del: "o", ins: "ó" });
  await pupil.assertAccessible();
  await pupil.click("#write-again");
  await pupil.type("leon\n");
  await pupil.sees({ "#hints": "el león", "#status": '"leon" is not quite it. Try again.' });
  await pupil.type("leo/n\n");
  await pupil.sees({ "#verdict": "Yes, that is how it is written." });

  await pupil.type("\n");
  await pupil.tap("perú");
  await pupil.click("#submit");
  await pupil.sees({ "#verdict": "You got it!", ".remark": "Mind the capitals: Perú" });
  await pupil.click("#next");
  await pupil.click("#shift");
  await pupil.tap("buenos días");
  assert.equal(await pupil.page.$eval("#typed", (field) => field.value), "Buenos días");
  await pupil.type("\n\n");
  await pupil.sees({ "#score": "Score: 2 of 3" });
  assert.ok((await pupil.resultLines()).includes("Missed: [león (leon)]"));
});

asPupil("a reload gives no second first answer", async (pupil) => {
  await pupil.open(homework("reloaded", ROWS, SPANISH));
  await pupil.type("la león\n");
  await pupil.page.reload();
  await pupil.type("leon");
  await pupil.sees({ "#verdict": "You found it!", ".remark": "Only the article was wrong." });
});

asPupil("the keys have the language's accents and a space, and the device's keyboard stays out", async (pupil) => {
  await pupil.open(homework("keys", ["l'eau\tOn la boit"], "--spell --language fr"), SMALL_PHONE);
  const keys = await pupil.page.$$eval("[data-key]", (buttons) => buttons.map((it) => it.dataset.key));
  assert.deepEqual([..."àâçéèêëîïôùûœ' "].filter((key) => !keys.includes(key)), []);
  assert.ok(await pupil.page.evaluate("document.documentElement.scrollHeight <= innerHeight"));
  const names = ["inputmode", "autocomplete", "autocorrect", "autocapitalize", "spellcheck"];
  const values = await pupil.page.$eval("#typed", (field, all) => all.map((it) => field.getAttribute(it)), names);
  assert.deepEqual(values, ["none", "off", "off", "off", "false"]);
});

asPupil("the list can be studied before the start and after the end, but not between", async (pupil) => {
  await pupil.open(homework("study", ROWS.slice(0, 2), SPANISH), SMALL_PHONE);
  await pupil.click('#notice [data-action="study"]');
  await pupil.sees({ "#study-list": "el león lion Perú Un país" });
  await pupil.assertAccessible();
  await pupil.click("#study .primary");
  await pupil.type("león\n\n");
  assert.equal(await pupil.count('[data-action="study"]:not([hidden])'), 0);
  await pupil.type("Perú\n\n");
  await pupil.click('#summary [data-action="study"]');
  await pupil.sees({ "#study-list": "el león lion Perú Un país" });
});

asPupil("with no clue and no voice it is look, cover, write, check", async (pupil) => {
  await pupil.open(homework("look", ["sol", "mar"], `${SPANISH} --speak before`), SMALL_PHONE);
  await giveVoices(pupil, []);
  await pupil.sees({ "#hints": "sol" });
  assert.match(await pupil.text("#status"), /^This device has no voice/);
  await pupil.tap("s");
  await pupil.sees({ "#status": "Now write it from memory." });
  assert.doesNotMatch(await pupil.text("#game"), /\bsol\b/);
  await pupil.type("ol\n");

  await giveVoices(pupil, [LOCAL]);
  await pupil.type("\n");
  await pupil.sees({ "#hints": "", "#status": "Listen, and write it. Your first answer counts." });
  assert.equal(await pupil.page.evaluate("window.spoken"), "local: mar");
});

asPupil("in each language the space key has its name, and nothing spills over a key", async (pupil) => {
  for (const code of LANGUAGES) {
    await pupil.open(homework("space", ROWS, `--spell --language fr --interface ${code}`), SMALL_PHONE);
    assert.equal(await pupil.page.$eval('[data-key=" "]', (key) => key.textContent), await pupil.page.evaluate("messages.space"));
    const spilling = (keys) => keys.filter((key) => key.firstElementChild.offsetWidth > key.offsetWidth).map((key) => key.dataset.key);
    assert.deepEqual(await pupil.page.$$eval("[data-key]", spilling), [], code);
  }
});
