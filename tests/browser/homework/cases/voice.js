// The button that says the word.

import assert from "node:assert/strict";

import { homework } from "../program.js";
import { asPupil } from "../pupil.js";
import { FOREIGN, LOCAL, ONLINE, giveVoices } from "../voices.js";

asPupil("dictation is offered only with an offline voice of the language", async (pupil) => {
  await pupil.open(homework("dictation", ["sol"], "--language es --interface en --speak before"));
  await giveVoices(pupil, [ONLINE, FOREIGN]);
  await pupil.sees({ "#listen": null, "#hints": "This device has no voice for these words, so guess the letters." });
  await giveVoices(pupil, [ONLINE, FOREIGN, LOCAL]);
  await pupil.click("#listen");
  assert.equal(await pupil.page.evaluate("window.spoken"), "local: sol");
});

asPupil("otherwise the word can be heard only after its round", async (pupil) => {
  await pupil.open(homework("listening", ["sol", "mar"], "--language es --interface en"));
  await giveVoices(pupil, [LOCAL]);
  await pupil.sees({ "#listen": null });
  await pupil.type("sol");
  await pupil.click("#listen");
  assert.equal(await pupil.page.evaluate("window.spoken"), "local: sol");
  await pupil.type("\n");
  await pupil.sees({ "#round": "Round: 2 of 2", "#listen": null });
});
