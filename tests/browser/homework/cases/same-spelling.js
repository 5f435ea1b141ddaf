// The same answers go through the spelling rounds of the page and the program, and every turn is compared.

import assert from "node:assert/strict";

import { hangman, homework } from "../program.js";
import { asPupil } from "../pupil.js";

/** For each language: rows of a word, its article, and first answers that try its rules. */
const LISTS = {
  en: [
    ["café", "", "cafe", "cafe/", "CAFÉ", "123"],
    ["o'clock", "", "oclock", "o’clock", "o clock", "?"],
    ["stone/rocks", "", "rocks", "stone!", "ston3", "жук"],
    ["Note: well-being", "", "note well-being", "Note: well being", "Note:  well–being", "welbeing"],
  ],
  es: [
    ["león", "el", "el leo/n", "la león", "un león", "la leon"],
    ["¿Qué tal?", "", "qué tal", "Que tal", "Quétal", "¿Que/ tal?"],
    ["año", "el", "ano", "an~o", "El Año", "el"],
  ],
  fr: [
    ["cœur", "le", "coeur", "co+ur", "cour", "le cœur"],
    ["eau", "l' (f)", "l’eau", "la eau", "une eau", "l'eau (f)"],
    ["élève", "", "e/le\\ve", "èléve", "Élève", "e\u0301le\u0300ve"],
  ],
  de: [
    ["Straße", "die", "Strasse", "Stras+e", "straße", "der Straße"],
    ["Fahrrad", "das", "farad", "Auto", "ein Fahrrad", "Fahrradd"],
  ],
  ru: [["ёжик", "", "ежик", "Ёжик", "ezhik", "ёшик"]],
  he: [["מֶלֶךְ", "", "מלך", "מלכ", "מֶלֶךְ", "q"]],
  tr: [["IŞIK", "", "ışık", "isik", "i*s;i*k", "IS;IK"]],
};
const ANSWERS_IN_ROW = 4;
const REMARKS = {
  notLetters: /does not count|is not a guess/,
  otherAnswer: /fits too/,
  accent: /Only (an|the) accent/,
  article: /Only the article/,
  needsArticle: /it with (its|the) article/,
  capitals: /capital/,
};
const STAGES = { "Spell the word": "asking", "Your guess": "guessing", "Type it once, or press Enter": "copying" };

const remarkIn = (text) => Object.keys(REMARKS).find((name) => REMARKS[name].test(text)) ?? null;

/** Runs in the page. It plays an attempt, and gives each line that was typed with what the page then showed. */
function playAttempt(rounds) {
  const one = (selector) => document.querySelector(selector);
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const bracketed = (side) =>
    [...side.childNodes].map((node) => (node.tagName ? `[${node.textContent}]` : node.textContent)).join("");
  const stageNow = () => {
    if (!one("#write-again").hidden) return "copying";
    if (!one("#card").hidden) return "done";
    return one("#word").hidden ? "asking" : "guessing";
  };
  const turns = [];
  for (const lines of rounds) {
    for (const [stage, line] of lines) {
      if (stage !== stageNow()) continue;
      if (line === "?") {
        press(line);
      } else {
        if (one("#typed").hidden) press("Enter");
        one("#typed").value = line;
        press("Enter");
      }
      const next = stageNow();
      const said = { asking: one(next === "done" ? "#card" : "#status"), copying: one("#status") }[stage];
      const places = [...document.querySelectorAll(".place")].map((place) => place.textContent || "_");
      const hasEnded = stage === "guessing" && next === "copying";
      turns.push({
        line,
        next,
        said: said?.textContent ?? "",
        board: next === "guessing" ? `${places.join("")} ${one("#lives").textContent}` : null,
        comparison: hasEnded ? [...document.querySelectorAll("#card .comparison > bdi")].map(bracketed) : [],
      });
    }
    press("Enter");
  }
  const score = one("#score").textContent;
  one("#start-again").click();
  return { turns, score };
}

/** The same from what the program printed. */
function turnsIn(transcript) {
  const [, ...pieces] = transcript.split(new RegExp(`^(${Object.keys(STAGES).join("|")}):\n`, "m"));
  const turns = [];
  let board;
  for (let index = 0; index < pieces.length; index += 2) {
    const stage = STAGES[pieces[index]];
    const [text, ...later] = pieces[index + 1].split(/^(?:Round|Score): /m);
    const next = later.length > 0 ? "done" : STAGES[pieces[index + 2]];
    const line = (name) => text.match(new RegExp(`^${name}: (.*)`, "m"))?.[1];
    if (line("Word")) board = `${line("Word").replaceAll(" ", "").replaceAll("/", " ")} Lives: ${line("Lives")}`;
    const sides = stage === "guessing" && line("You wrote") ? [line("You wrote"), line("Should be")] : [];
    turns.push({
      next,
      remark: stage === "guessing" || (stage === "copying" && next === "done") ? null : remarkIn(text),
      board: next === "guessing" ? board : null,
      comparison: sides.map((side) => side.replaceAll("[]", "")),
    });
  }
  return turns;
}

for (const [code, rows] of Object.entries(LISTS)) {
  asPupil(`the page and the program mark every answer alike: ${code}`, async (pupil) => {
    const name = `marks-${code}`;
    const options = `--spell --language ${code} --interface en --lives 2 --rounds all`;
    await pupil.open(homework(name, rows.map(([word, article]) => `${word}\tA hint\t${article}`), options));

    for (let attempt = 0; attempt < ANSWERS_IN_ROW; attempt += 1) {
      const rounds = rows.map(([listed, article, ...answers]) => {
        const [word] = listed.split("/");
        const [first, letter] = [answers[attempt], word.match(/\p{L}/u)[0]];
        const withArticle = `${article.split(" ")[0]} ${word}`.trim().replace("' ", "'");
        return [
          ...[first, word].map((line) => ["asking", line]),
          ...[letter, "x", attempt % 2 ? "z" : letter, word].map((line) => ["guessing", line]),
          ...[answers[0], word, withArticle].map((line) => ["copying", line]),
        ];
      });
      const { turns, score } = await pupil.page.evaluate(playAttempt, rounds);
      const transcript = hangman(`--words ${name}.tsv --in-order ${options}`, turns.map((turn) => turn.line));

      const expected = turnsIn(transcript);
      turns.forEach(({ line, said, ...turn }, index) => {
        assert.deepEqual({ ...turn, remark: remarkIn(said) }, expected[index], `attempt ${attempt + 1}: ${line}`);
      });
      assert.deepEqual([turns.length, score], [expected.length, transcript.match(/^Score: .*/m)[0]]);
    }
  });
}
