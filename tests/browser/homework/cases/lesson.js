// A lesson from its first word to the result, by keys and by taps.

import assert from "node:assert/strict";

import { exported, homework } from "../program.js";
import { SMALL_PHONE, asPupil } from "../pupil.js";

const ROWS = ["Bett\tMein Bett ist weich\tdas\tbed", "Hand\tSie hat fünf Finger\tdie\thand"];

asPupil("keys play a lesson to its score, its practice and the result", async (pupil) => {
  await pupil.open(homework("week", ROWS, "--language de --interface en --clues --lives 2"));
  await pupil.sees({ "#round": "Round: 1 of 2", "#hints": "Clue: Mein _____ ist weich Translation: bed" });
  await pupil.type("Tx");
  await pupil.sees({
    "#lives": "Lives: 1",
    "#announcer": "No, there is no x. Lives: 1 Spelled out: blank, blank, t, t",
  });
  await pupil.assertAccessible();
  await pupil.type("be");
  await pupil.sees({ "#card": "You got it! das Bett Meaning: Mein Bett ist weich Translation: bed" });
  await pupil.assertAccessible();

  await pupil.type("\n");
  await pupil.sees({ "#hints": "Clue: Sie hat fünf Finger Translation: the same in both languages" });
  await pupil.type("\nHund\nz");
  await pupil.sees({ "#verdict": "Not this time. The word was:", "#answer": "die Hand" });
  await pupil.assertAccessible();
  await pupil.type("\n");
  await pupil.sees({ "#score": "Score: 1 of 2", "#missed": "die Hand hand" });
  assert.equal(await pupil.count("#stars .earned"), 2);
  await pupil.assertAccessible();

  await pupil.click("#practise");
  await pupil.sees({ "#round": "Practice: 1 of 1" });
  await pupil.type("\nhand\n\n");
  await pupil.sees({ "#score": "Score: 1 of 2", "#practise": null });
  assert.equal(await pupil.count("#stars .earned"), 3);
});

asPupil("taps alone get the clue, buy letters and guess the word", async (pupil) => {
  await pupil.open(homework("taps", ["stone/rocks\tHard and grey"], "--lives 3"), SMALL_PHONE);
  await pupil.sees({ "#hints": "", "#help": "Show the clue" });
  // The second half of a double click does not buy a letter.
  await pupil.click("#help");
  await pupil.click("#help", 200);
  await pupil.sees({ "#hints": "Clue: Hard and grey", "#lives-text": "Lives: 3" });
  await pupil.type("???");
  await pupil.sees({ "#status": "A letter would cost your last life.", "#lives-text": "Lives: 1" });
  assert.equal((await pupil.word()).replaceAll("_", "").length, 2);

  await pupil.click("#whole-word");
  await pupil.tap("rocksy");
  await pupil.click("#erase");
  await pupil.assertAccessible();
  await pupil.click("#submit");
  await pupil.sees({ "#status": '"rocks" fits too, but we want another word.', "#lives-text": "Lives: 1" });
  await pupil.click("#whole-word");
  await pupil.tap("stone");
  await pupil.click("#submit");
  await pupil.click("#next");
  await pupil.sees({ "#score": "Score: 1 of 1", "#help-used": "0 without help, 1 with bought letters" });
  await pupil.sees({ "#praise": "You finished! Practice will make these easier.", "#missed": "stone Hard and grey" });
});

asPupil("the second half of a double tap costs no life", async (pupil) => {
  await pupil.open(homework("double", ["cat", "elephant"]), SMALL_PHONE);
  await pupil.type("cat");
  await pupil.click("#next");
  await pupil.click("#help", 500);
  await pupil.sees({ "#lives-text": "Lives: 10" });
  await pupil.click("#help");
  await pupil.click("#help", 500);
  await pupil.sees({ "#lives-text": "Lives: 9" });
  await pupil.click("#help", 500);
  await pupil.sees({ "#lives-text": "Lives: 8" });
});

asPupil("ß has a key and is explained, and a phrase is called a phrase", async (pupil) => {
  await pupil.open(homework("signs", ["Fuß", "guten Tag"], "--language de --interface en"));
  await pupil.tap("s");
  await pupil.sees({ "#status": "Yes, s is there once. ß counts as ss." });
  await pupil.click("#whole-word");
  await pupil.tap("fuß");
  await pupil.type("\n");
  await pupil.sees({ "#verdict": "You got it!", "#lives-text": "Lives: 10" });
  await pupil.type("\n");
  await pupil.sees({ "#status": "The phrase has 8 letters.", "#whole-word": "Whole phrase" });
});

asPupil("with hundreds of letters, each word has its own among a few others", async (pupil) => {
  const rows = Array.from({ length: 100 }, (_, index) => `${String.fromCodePoint(0x4e00 + 50 * index)}人`);
  await pupil.open(homework("chinese", rows));
  assert.equal(await pupil.count("[data-key]"), 32);
  await pupil.tap(rows[0]);
  await pupil.sees({ "#verdict": "You got it!" });
});

asPupil("a list's text stays text", async (pupil) => {
  const clue = "a </script><img src=x onerror=alert(1)> {{data}} {text} $& &amp; <!-- z";
  await pupil.open(homework("<b>{{x}}&", [`cat\t${clue}`], "--clues --columns word,clue --header-rows 1"));
  await pupil.sees({ h1: "<b>{{x}}&", "#hints": `Clue: ${clue}` });
  assert.equal(await pupil.page.evaluate(() => document.querySelector("#worksheet li").textContent), clue);
});

asPupil("the page speaks the language of the messages", async (pupil) => {
  for (const [code, round] of [["es", "Ronda: 1 de 3"], ["fr", "Manche : 1 sur 3"], ["de", "Runde: 1 von 3"]]) {
    await pupil.open(exported(`in-${code}`, `--language ${code} --rounds 3`));
    await pupil.sees({ "#round": round });
    assert.equal(await pupil.page.evaluate("document.documentElement.lang"), code);
  }
});
