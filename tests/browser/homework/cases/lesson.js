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
  await pupil.sees({ "#hints": "Clue: Sie hat fünf Finger" });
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
  await pupil.click("#name");
  await pupil.type("Ada");
  await pupil.sees({ "#score": "Score: 1 of 2", "#practise": null });
  assert.equal(await pupil.count("#stars .earned"), 3);
  await pupil.page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.clipped = text)));
  await pupil.click("#copy");
  const result = "week\nName: Ada\nScore: 1 of 2\nMissed: Hand\nLast practice: 1 of 1 right";
  assert.equal(await pupil.page.evaluate("window.clipped"), result);
  await pupil.sees({ "#copied": "Copied. Now paste it into a message." });
});

asPupil("taps alone get the clue, buy letters and guess the word", async (pupil) => {
  await pupil.open(homework("taps", ["stone/rocks\tHard and grey"], "--lives 3"), SMALL_PHONE);
  await pupil.sees({ "#hints": "", "#help": "Show the clue" });
  // The second half of a double click does not buy a letter.
  await pupil.page.click("#help", { count: 2 });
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
  await pupil.sees({ "#score": "Score: 1 of 1" });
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
