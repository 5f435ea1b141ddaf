// A lesson in a link.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";

import { hangman, homework } from "../program.js";
import { SMALL_PHONE, asPupil } from "../pupil.js";
import { follow, linked, serveSite } from "../site.js";

const DAMAGED = /^A part of it is missing or was changed/;
const SAMPLES = new URL("../../../fixtures/links/version-1.json", import.meta.url);

const lessonOf = (link) => JSON.parse(inflateRawSync(Buffer.from(link.split("#")[1].split(".")[1], "base64url")));

/** A fragment with a right checksum, whatever it holds. */
function fragmentOf(json, version = 1) {
  const checked = `${version}.${deflateRawSync(json).toString("base64url")}`;
  return `${checked}.${crc32(checked).toString(16).padStart(8, "0")}`;
}

/** What the open page makes of each fragment: a lesson's title, or the name of a refusal. */
function readings(pupil, fragments) {
  const languages = 'JSON.parse(element("data").textContent)';
  const read = `((languages) => ${JSON.stringify(fragments)}.map((it) => readLink(it, languages)))(${languages})`;
  return pupil.page.evaluate(`${read}.map((data) => data.homework?.title ?? data)`);
}

asPupil("a link is played on a phone, kept over a reload, and its result is read by hangman results", async (pupil, context) => {
  const link = linked(await serveSite(context), "linked", ["niño\tboy\tel", "gato\tcat\tel"], "--language es --interface en --clues");
  await follow(pupil, link, SMALL_PHONE);
  await pupil.sees({ "#top h1": "linked", "#hints": "Clue: boy", "#worksheet": null });
  await pupil.assertAccessible();
  await pupil.tap("niño");
  await pupil.sees({ "#answer": "el niño" });
  await pupil.type("\n");
  await follow(pupil, link);
  await pupil.sees({ "#round": "Round: 2 of 2" });
  await pupil.type("gato\n");
  await pupil.click("#name");
  await pupil.type("Ana");
  assert.match(hangman("results", [await pupil.result()]), /^linked: 1 pupil, 2 words\n[^]*\nAna +2\/2/);
});

asPupil("the site starts from the same data as the exported page, in any alphabet", async (pupil, context) => {
  const site = await serveSite(context);
  const data = () => pupil.page.evaluate("({ alphabet, homework, words, lang: document.documentElement.lang, menu: messages.menu })");
  for (const [rows, options] of [
    [["Straße\tstreet\tdie", "café"], "--language de --interface fr --spell --picture none"],
    [["ışık", "İzmir"], "--language tr --picture balloons --lives 1"],
    [["ёжик\thedgehog", "שלום", "学校", "ავი", "piñata"], "--spell --speak before"],
  ]) {
    await pupil.open(homework("same", rows, options));
    const exported = await data();
    await follow(pupil, linked(site, "same", rows, options));
    assert.deepEqual(await data(), exported);
  }
});

asPupil("the links of earlier releases still play", async (pupil, context) => {
  const site = await serveSite(context);
  for (const { fragment, taps, keys, sees } of JSON.parse(readFileSync(SAMPLES))) {
    await follow(pupil, `${site}play.html#${fragment}`);
    await pupil.tap(taps);
    await pupil.type(keys);
    await pupil.sees(sees);
  }
});

asPupil("a link that was cut or changed anywhere gets a plain message", async (pupil, context) => {
  const link = linked(await serveSite(context), "cut", ["cat\tIt purrs"]);
  await follow(pupil, link.slice(0, -20), SMALL_PHONE);
  await pupil.sees({ h1: "This link does not work", "#game": null, "#worksheet": null });
  assert.match(await pupil.text("main p"), DAMAGED);
  await pupil.assertAccessible();

  const [, fragment] = link.split("#");
  const cut = [...fragment].map((_, end) => fragment.slice(0, end));
  const changed = [...fragment].map((sign, at) => fragment.slice(0, at) + (sign === "2" ? "3" : "2") + fragment.slice(at + 1));
  assert.deepEqual(new Set(await readings(pupil, [...cut, ...changed])), new Set(["damaged"]));
  // The end of a sentence and the ends of lines are no part of it.
  assert.deepEqual(await readings(pupil, [`${fragment}.`, fragment.replace(/.{40}/g, "$&%20")]), ["cut", "cut"]);

  // The whole link, pasted into the same tab.
  await pupil.page.evaluate((hash) => void setTimeout(() => (location.hash = hash)), fragment);
  await pupil.page.waitForSelector("#game:not([hidden])");
});

asPupil("a link with a right checksum is still refused unless it holds a lesson", async (pupil, context) => {
  const link = linked(await serveSite(context), "made", ["cat"]);
  await follow(pupil, link);
  const lesson = lessonOf(link);
  const withField = (field) => fragmentOf(JSON.stringify({ ...lesson, homework: { ...lesson.homework, ...field } }));
  const wrong = [
    { title: "a".repeat(100_000) },
    { lives: 1e9 },
    { scripts: ["Latin}|("] },
    { questions: [] },
    { questions: Array(501).fill({ written: "cat" }) },
    { questions: [{ written: "cat", clue: [{ label: "constructor", text: "" }] }] },
    { spellingAids: [{ typed: "a", letter: "aaaa" }] },
    { replaces: {} },
  ].map(withField);
  assert.deepEqual(new Set(await readings(pupil, [...wrong, fragmentOf("null"), fragmentOf("{")])), new Set(["damaged"]));

  const newer = [fragmentOf("?", 2), ...["alphabet", "interface"].map((it) => fragmentOf(JSON.stringify({ ...lesson, [it]: "constructor" })))];
  assert.deepEqual(await readings(pupil, [withField({}), ...newer]), ["made", "tooNew", "tooNew", "made"]);
});

asPupil("a link's text stays text", async (pupil, context) => {
  const markup = "<img/src=x><b>bold</b>";
  const link = linked(await serveSite(context), "markup", ["cat"], `--clues --borrow-clues --title ${markup}`);
  const lesson = lessonOf(link);
  lesson.homework.questions = [{ written: "cat", clue: [{ label: "clue", text: markup }] }];
  await follow(pupil, `${link.split("#")[0]}#${fragmentOf(JSON.stringify(lesson))}`);
  await pupil.sees({ "#top h1": markup, "#hints": `Clue: ${markup}` });
  assert.equal(await pupil.count("img"), 0);
});
