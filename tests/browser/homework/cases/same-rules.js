// The same seeded guesses go through the page and the program, and every turn is compared.

import assert from "node:assert/strict";

import { exported, hangman, read, write } from "../program.js";
import { asPupil } from "../pupil.js";

/** For each language: words that try its rules, and things that a pupil might type, with _ for a space. */
const LISTS = {
  en: { words: "café|ice cream|o'clock|stone/rocks", typed: "É ø rocks ICE-CREAM cafe 3 ж" },
  es: { words: "año|pingüino|¿Qué tal?", typed: "n~ Ñ ü an~o ano quetal el_año la_año un_año" },
  fr: { words: "cœur|aujourd'hui|Noël|garçon", typed: "œ ç ë coeur aujourd’hui" },
  de: { words: "Straße|Bär|Maß|Übung", typed: "ß a: Ü strasse ba:r bar U:BUNG die_Straße der_Straße eine_Straße die_Strase" },
  ru: { words: "ёжик|йогурт|Москва|подъезд|мой дом", typed: "ё Е й и ъ q ежик иогурт" },
  he: { words: "שלום|מֶלֶךְ|ארץ|בית ספר|חלון", typed: "ם מ ך ץ מלך שלומ q" },
  ar: { words: "مَدْرَسَة|أرنب|ماء|صباح الخير", typed: "أ إ ا ة ء ارنب مدرسة" },
  tr: { words: "IŞIK|İstanbul|ılık|kâğıt|çiçek", typed: "I İ ı i i* s; w işik ışık" },
};
const ARTICLES = { año: "el", cœur: "le", Straße: "die", Bär: "der" };
/** How the program shows the space of a phrase. */
const SPACE = "/";
const BUILT_IN = ["en", "es", "fr", "de", "pt", "it"];
const REFUSALS = { repeat: /already tried/, length: /has \d+ letters/, slip: /not a guess/, article: /article/, lastLife: /last life/ };

/** A seeded way to pick one of some things. */
function picker(seed) {
  return (things) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return things[seed % things.length];
  };
}

/** Far more guesses than a round takes. The last is the word, so that every round ends. */
function guessesFor(word, { words, typed, keys }, pick) {
  const letters = word.match(/\p{L}/gu);
  const kinds = [letters, letters, letters, keys, keys, typed, typed, ["?"], words];
  kinds.push([word.toUpperCase(), letters.toReversed().join(""), letters.toSorted().join(""), `${word}!`]);
  return [...Array.from({ length: 40 }, () => pick(pick(kinds))), word];
}

/** Runs in the page. It gives each guess that was made, with what the page then showed. */
function playRounds(rounds) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const one = (selector) => document.querySelector(selector);
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const lives = () => Number(one("#lives").textContent.match(/\d+/));
  // These two keys only follow s and o.
  const marked = (mark) => all(`#keyboard .${mark}`).map((key) => key.dataset.key).filter((key) => !"ßœ".includes(key));
  const turns = [];
  for (const guesses of rounds) {
    for (const guess of guesses) {
      if (!one("#card").hidden) break;
      // Each picks the letter to sell by its own chance, so one is bought only if there is no choice.
      const hasChoice = all(".letter:empty").length > 1 && lives() > 1;
      if (guess === "?" && hasChoice && one("#help").textContent.includes("life")) continue;
      if (/^[\p{L}?]$/u.test(guess)) {
        press(guess);
      } else {
        press("Enter");
        one("#typed").value = guess;
        press("Enter");
      }
      turns.push({
        guess,
        said: one("#status").textContent,
        word: all(".place").map((place) => (place.matches(".letter:not(.found)") ? "_" : place.textContent)).join(""),
        lives: lives(),
        right: marked("right"),
        wrong: marked("wrong"),
      });
    }
    press("Enter");
  }
  return turns;
}

/** What kind of answer a turn got. The two word their refusals differently. */
function answerIn(text, isCounted) {
  if (isCounted) return text.match(/^(Yes|No|For one life)[^.]*/m)[0].replace(/it is not .*/, "it is not that").replace("phrase", "word");
  if (/^(Clue|The (word|phrase) has)/.test(text)) return "clue";
  return Object.keys(REFUSALS).find((name) => REFUSALS[name].test(text)) ?? "other answer";
}

/** The program's turns. One that was refused leaves the board as it was. */
function turnsIn(transcript, keys) {
  const [opening, ...replies] = transcript.split("Your guess:\n");
  const update = (board, text) => {
    const line = (name) => text.match(new RegExp(`^${name}: (.*)`, "m"))?.[1];
    if (!line("Word")) return board;
    const listed = (name) => keys.filter((key) => line(name).split(", ").includes(key));
    const word = line("Word").replaceAll(" ", "");
    return { word, lives: Number(line("Lives")), right: listed("Right"), wrong: listed("Wrong") };
  };
  let board = update(null, opening);
  return replies.map((reply) => {
    const [turn, nextRound = ""] = reply.split(/^Round: /m);
    const after = update(board, turn);
    board = update(after, nextRound);
    return { answer: answerIn(turn, /^Guess: /m.test(turn)), ...after };
  });
}

for (const [code, list] of Object.entries(LISTS)) {
  asPupil(`the page and the program agree on every turn: ${code}`, async (pupil) => {
    const rows = list.words.split("|").map((word) => `"${word}","A hint","${ARTICLES[word] ?? ""}"`);
    if (BUILT_IN.includes(code)) {
      hangman(`export sample-${code}.csv --language ${code} --rounds 8 --seed 7`);
      rows.push(...read(`sample-${code}.csv`).match(/^"[^"]*","(?:[^"]|"")*"/gm).map((row) => `${row},""`));
    }
    write(`${code}.csv`, ["Word,Clue,Article", ...rows].join("\n"));
    const options = `--words ${code}.csv --in-order --language ${code} --interface en --lives 6 --rounds all`;
    await pupil.open(exported(`rules-${code}`, options));

    const keys = await pupil.page.$$eval("[data-key]", (buttons) => buttons.map((button) => button.dataset.key));
    const words = rows.map((row) => row.split(/["/]/)[1]);
    const pick = picker(7);
    const typed = list.typed.split(" ").map((text) => text.replace("_", " "));
    const rounds = words.map((word) => guessesFor(word, { words, typed, keys }, pick));
    const turns = await pupil.page.evaluate(playRounds, rounds);
    const transcript = hangman(options, turns.map((turn) => turn.guess));

    const expected = turnsIn(transcript, keys);
    assert.equal(turns.length, expected.length);
    turns.forEach(({ guess, said, word, ...board }, index) => {
      const answer = answerIn(said, /^(Yes|No|For one life)/.test(said));
      const onPage = { answer, word: word.toLocaleLowerCase(code).replaceAll(" ", SPACE), ...board };
      assert.deepEqual(onPage, expected[index], `turn ${index + 1}: ${guess}`);
    });
    await pupil.sees({ "#score": transcript.match(/^Score: .*/m)[0] });
    const answers = new Set(expected.map(({ answer }) => answer.slice(0, 3)));
    assert.ok(answers.size >= 5, `the guesses try too few rules: ${[...answers]}`);
  });
}
