// The button that says the word. The test machine has no voices, so these tests bring their own.

import assert from "node:assert/strict";

import { homework } from "../program.js";
import { asPupil } from "../pupil.js";

const ONLINE = { name: "online", lang: "es-MX", localService: false };
const FOREIGN = { name: "foreign", lang: "en-US", localService: true, default: true };
const LOCAL = { name: "local", lang: "es_US", localService: true };

/** Voices arrive after the page has loaded, as real ones do. */
function giveVoices(pupil, voices) {
  return pupil.page.evaluate((given) => {
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => given;
    speechSynthesis.speak = ({ text, voice }) => (window.spoken = `${voice.name}: ${text}`);
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, voices);
}

asPupil("dictation is offered only with an offline voice of the language", async (pupil) => {
  await pupil.open(homework("dictation", ["sol"], "--language es --interface en --speak before"));
  await giveVoices(pupil, [ONLINE, FOREIGN]);
  await pupil.sees({ "#listen": null });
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
