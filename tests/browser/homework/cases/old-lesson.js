// A lesson that a page of hangman 0.3.0 saved. The fixture is such a page, and is played here.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { hangman, homework, read, write } from "../program.js";
import { asPupil, serve } from "../pupil.js";

/** It has these words in this order, with three lives. */
const OLD_PAGE = readFileSync(new URL("../../../fixtures/0.3.0/week12.html", import.meta.url), "utf8");
const ROWS = ["cat\tIt purrs", "dog\tIt barks", "elephant\tIt is big", "penguin\tIt swims"];

/** Plays the old page on a new site: a second attempt, to the middle of its practice. */
async function playOldPage(pupil, context) {
  write("week12.html", OLD_PAGE);
  const site = await serve(context, (path) => read(path.slice(1)));
  await pupil.open(`${site}/week12.html`);
  await pupil.type("c");
  await pupil.click("#restart");
  await pupil.click("#start-again");
  await pupil.type("cat\n\ndug\nxy\n??elphant\nxyz\n");
  await pupil.click("#name");
  await pupil.type("Ada");
  await pupil.click("#practise");
  await pupil.type("dog\nx??");
  return site;
}

const RESULT = [
  "Homework: [week12]",
  "Name: [Ada]",
  "Without help: [cat]",
  "With bought letters: [elephant]",
  "Missed: [dog (dug); penguin]",
  "Not played yet: [0]",
  "Attempt 2: [1] without help, [1] with bought letters, [2] missed",
];

asPupil("it opens whole in the page that replaces the old one, in any order, however often", async (pupil, context) => {
  await playOldPage(pupil, context);
  const word = await pupil.word();
  homework("week12", ROWS.toReversed(), "--lives 3");
  hangman("export week12.html --force --words week12.tsv --lives 3");
  await pupil.page.reload();
  await pupil.sees({ "#round": "Practice: 2 of 2", "#lives-text": "Lives: 1", "#hints": "Clue: It swims" });
  assert.deepEqual([await pupil.word(), await pupil.resultLines()], [word, RESULT]);
  await pupil.type("\npenguin\n\n");
  await pupil.page.reload();
  await pupil.sees({ "#praise": "Last practice: 1 of 2 right", "#score": "Score: 2 of 4" });
});

asPupil("if the new page has other words, the old result can be copied", async (pupil, context) => {
  await playOldPage(pupil, context);
  homework("week12", ["cat", "fox"]);
  await pupil.page.reload();
  await pupil.click('#notice [data-action="earlier"]');
  assert.ok((await pupil.text("#earlier .result")).includes(RESULT.join(" ")));
});

asPupil("without the old file, the words in the same order find it, and no other homework does", async (pupil, context) => {
  const site = await playOldPage(pupil, context);
  const roundOf = async (name, rows) => {
    homework(name, rows, "--lives 3");
    await pupil.open(`${site}/${name}.html`);
    return pupil.text("#round");
  };
  assert.equal(await roundOf("other-words", ["cat", "fox", "owl", "hen"]), "Round: 1 of 4");
  write("week12.html", "");
  assert.equal(await roundOf("week12", ROWS), "Practice: 2 of 2");
  assert.deepEqual(await pupil.resultLines(), RESULT);
  assert.equal(await roundOf("week13", ROWS), "Round: 1 of 4");
});
