// Coming back to a homework, and playing where nothing can be kept.

import assert from "node:assert/strict";

import { homework, read } from "../program.js";
import { SMALL_PHONE, asPupil, serve } from "../pupil.js";

const ROWS = ["cat\tIt purrs", "dog\tIt barks"];

asPupil("each homework goes on where the pupil was, until it is started again", async (pupil) => {
  const [first, second] = [homework("monday", ROWS), homework("tuesday", ROWS)];
  await pupil.open(first);
  await pupil.type("cat\nox?");
  await pupil.open(second);
  await pupil.sees({ "#round": "Round: 1 of 2", "#lives": "Lives: 10" });
  await pupil.open(first);
  await pupil.sees({ "#round": "Round: 2 of 2", "#lives": "Lives: 9", "#hints": "Clue: It barks" });
  assert.equal(await pupil.word(), "_o_");

  await pupil.choose("restart");
  await pupil.assertAccessible();
  await pupil.type("d");
  await pupil.click("#keep");
  assert.equal(await pupil.word(), "_o_");
  await pupil.choose("restart");
  await pupil.click("#start-again");
  await pupil.type("cat\ndog\n");
  await pupil.page.reload();
  assert.deepEqual((await pupil.resultLines()).slice(-2), [
    "Attempt 1: [1] without help, [0] with bought letters, [0] missed",
    "Attempt 2: [2] without help, [0] with bought letters, [0] missed",
  ]);
});

asPupil("pupils who share a device each keep their own place and result", async (pupil) => {
  await pupil.open(homework("shared", ROWS), SMALL_PHONE);
  await pupil.sees({ "#notice": null });
  await pupil.type("cat\ndog\n");
  await pupil.click("#name");
  await pupil.type("Ada");
  const adas = await pupil.result();

  await pupil.page.reload();
  assert.equal(await pupil.page.$eval("#name", (field) => field.value), "Ada");
  await pupil.sees({ "#notice-text": "Hello, Ada! Not you?" });
  await pupil.click('#notice [data-action="pupils"]');
  await pupil.click("#new-name");
  await pupil.assertAccessible();
  await pupil.type("Bo\nxa");
  await pupil.page.reload();
  await pupil.sees({ "#round": "Round: 1 of 2", "#notice-text": "Hello, Bo! Not you?" });
  const bos = await pupil.result();
  assert.match(bos, /Name: \[Bo\].*Not played yet: \[2\]\nAttempt 1:/s);
  assert.notEqual(bos.split("\n")[0], adas.split("\n")[0]);

  await pupil.choose("pupils");
  await pupil.sees({ "#known-pupils": "Bo 0/2 Ada 2/2" });
  await pupil.click("#known-pupils > :last-child");
  assert.equal(await pupil.result(), adas);
  await pupil.choose("pupils");
  await pupil.click("#known-pupils > :last-child");
  assert.equal(await pupil.word(), "_a_");
});

asPupil("exporting again keeps the place, and with other words it keeps the old result", async (pupil) => {
  await pupil.open(homework("again", ["cat\tIt purs", "dog\tIt barks", "elephant"]));
  await pupil.type("cat\nx??");
  const [word, result] = [await pupil.word(), await pupil.result()];

  await pupil.open(homework("again", ["elephant\tIt is big", "dog", "cat\tIt purrs"]));
  await pupil.sees({ "#round": "Round: 2 of 3", "#lives-text": "Lives: 8" });
  assert.deepEqual([await pupil.word(), await pupil.result()], [word, result]);

  await pupil.open(homework("again", ["cat", "fox"]));
  await pupil.sees({ "#round": "Round: 1 of 2", "#notice-text": "This homework has changed, so it starts afresh." });
  await pupil.click('#notice [data-action="earlier"]');
  assert.equal(await pupil.page.$eval("#earlier .result", (it) => it.textContent), result);
  await pupil.assertAccessible();
});

asPupil("damaged storage starts the homework afresh", async (pupil) => {
  await pupil.open(homework("damaged", ROWS));
  const damage = (sound, damaged) => {
    for (const [key, text] of Object.entries(localStorage)) localStorage.setItem(key, text.replace(sound, damaged));
  };
  for (const change of [["{", ""], ['"marks":".."', '"marks":7'], ['"text":"a"', '"text":null']]) {
    await pupil.type("a");
    await pupil.page.evaluate(damage, ...change);
    await pupil.page.reload();
    assert.equal(await pupil.word(), "___");
  }
});

asPupil("on a web space that refuses storage it says so, plays, and asks for nothing more", async (pupil, context) => {
  homework("served", ROWS);
  const requests = [];
  const pageAt = (path) => (requests.push(path), read("served.html"));
  const site = await serve(context, pageAt, { "Content-Security-Policy": "sandbox allow-scripts" });

  await pupil.open(`${site}/served.html`);
  assert.match(await pupil.text("#notice"), /If you reload or close the page, it is lost/);
  await assert.rejects(pupil.page.evaluate("localStorage.length"));
  await pupil.type("cat\n\ndog\n\n");
  await pupil.sees({ "#score": "Score: 2 of 2" });
  assert.match(await pupil.text("#unsaved"), /it is lost/);
  assert.deepEqual(requests, ["/served.html"]);
});
