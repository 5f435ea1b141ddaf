// The result for the teacher: what it says, and the ways to hand it in.

import assert from "node:assert/strict";

import { homework } from "../program.js";
import { asPupil } from "../pupil.js";

const ROWS = ["cat", "dog", "ice cream", "owl"];

asPupil("a result tells help from none, and keeps wrong spellings and every score", async (pupil) => {
  await pupil.open(homework("true", ROWS, "--lives 3"));
  await pupil.type("cat\n?dog\n\nice creem\n\nice creme\nx\n");
  // The word that is still to come is not given away.
  assert.deepEqual(await pupil.resultLines(), [
    "Homework: [true]",
    "Name: []",
    "Without help: [cat]",
    "With bought letters: [dog]",
    "Missed: [ice cream (ice creem; ice creme)]",
    "Not played yet: [1]",
    "Attempt 1: [1] without help, [1] with bought letters, [1] missed",
  ]);
  await pupil.type("owl\n");
  const first = await pupil.result();

  await pupil.click("#practise");
  await pupil.type("dog\n");
  await pupil.sees({ "#round": "Practice: 2 of 2" });
  assert.equal(await pupil.result(), first);
  await pupil.type("\nice cream\n\n");
  assert.equal((await pupil.resultLines()).at(-1), "Last practice: 2 of 2 right");

  await pupil.choose("restart");
  await pupil.click("#start-again");
  await pupil.type("xyz\ndog\n");
  assert.deepEqual((await pupil.resultLines()).slice(2), [
    "Without help: [cat; owl]",
    "With bought letters: [dog]",
    "Missed: [ice cream (ice creem; ice creme)]",
    "Not played yet: [0]",
    "Attempt 1: [2] without help, [1] with bought letters, [1] missed",
    "Attempt 2: [1] without help, [0] with bought letters, [1] missed",
  ]);
});

asPupil("a result can be copied, shared or saved as a file", async (pupil) => {
  await pupil.open(homework("handing", ROWS));
  await pupil.page.evaluate(() => {
    window.handed = {};
    navigator.clipboard.writeText = async (text) => (window.handed.copied = text);
    navigator.share = async ({ text }) => (window.handed.shared = text);
    URL.createObjectURL = (file) => ((window.file = file), "#");
    HTMLAnchorElement.prototype.click = function () {
      window.handed.name = this.download;
    };
  });
  await pupil.type("cat");
  await pupil.choose("result");
  await pupil.click("#name");
  await pupil.type("Zo [1]");
  await pupil.click('[data-action="copy"]');
  await pupil.sees({ ".done": "Copied. Now paste it into a message." });
  await pupil.click('[data-action="share"]');
  await pupil.click('[data-action="save"]');
  await pupil.assertAccessible();

  const text = await pupil.page.$eval(".result", (it) => it.textContent);
  assert.match(text, /^Name: \[Zo %5B1%5D\]$/m);
  assert.deepEqual(await pupil.page.evaluate("handed"), { copied: text, shared: text, name: "handing - Zo [1].txt" });
  assert.equal(await pupil.page.evaluate("file.text()"), `${text}\n`);
});
