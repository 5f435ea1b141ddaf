// Every refusal that the page can show is in the page's language, and fits in the banner.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { inTab, ownServer } from "../fixture.js";
import { LANGUAGES } from "../support.js";
import { PHONES, enemy, own } from "../tab.js";

/** A message of one line, with anything at all in the place of each variable. */
function message(language, key) {
  const read = (name) => readFileSync(new URL(`../../../words/${language}/${name}.ftl`, import.meta.url), "utf8");
  const [, text] = (read("battleship") + read("battleship-page")).match(new RegExp(`^battleship-${key} = (.*)`, "m"));
  const fixedParts = text.split(/\{ \$\w+ \}/).map((part) => part.replace(/[.?()]/g, "\\$&"));
  return new RegExp(fixedParts.join(".+"));
}

/** What the routes call things. None of it may reach a page in another language. */
const KEYWORDS = /\b(across|down|carrier|cruiser|submarine|destroyer)\b/i;

function bannerFits() {
  const banner = document.querySelector("#banner");
  const card = document.querySelector("#player");
  scrollTo(0, 0);
  const isClear = banner.getBoundingClientRect().bottom <= card.getBoundingClientRect().top;
  return isClear && banner.scrollHeight <= banner.clientHeight && banner.scrollWidth <= banner.clientWidth;
}

for (const language of LANGUAGES) {
  inTab(`every refusal is in ${language}, and fits the banner of each phone`, async (tab, context) => {
    const server = await ownServer(tab, context, { language });
    await tab.open("/?seed=7", PHONES[0]);
    const elsewhere = async (method, path, body) => server.ask(method, `/${await tab.id()}${path}`, body);
    /** Clicks all of these before the page has an answer to any. */
    const click = async (...selectors) => {
      await tab.page.evaluate((all) => all.forEach((one) => document.querySelector(one).click()), selectors);
      await tab.settled();
    };
    const says = async (...keys) => {
      const news = await tab.text("#news");
      for (const key of keys) assert.match(news, message(language, key));
      if (language !== "en") assert.doesNotMatch(news, KEYWORDS);
      for (const viewport of PHONES) {
        await tab.page.setViewport(viewport);
        await tab.until((width) => innerWidth === width, viewport.width);
        assert.ok(await tab.page.evaluate(bannerFits), `at ${viewport.width} pixels: ${news}`);
      }
    };

    await click(enemy("A1"), enemy("B1"));
    await says("page-several-refused", "ships-missing");
    await click(own("H10"));
    await says("ship-off-board");
    await click("#rotate", own("C2"), "#rotate", own("J10"), "#rotate", own("C1"));
    await says("page-several-refused", "overlap");
    await elsewhere("DELETE", "/ships/carrier");
    // The ship is off the board, as the player wanted, so this is no refusal.
    await click(own("C2"));
    assert.equal(await tab.count("#news.refused"), 0);
    await elsewhere("POST", "/ships/random", {});
    await click(own("A1"));
    await says("placed-twice");
    await elsewhere("POST", "/fire", { turn: 0, column: "J", row: 10 });
    await click(enemy("A1"), enemy("B1"));
    await says("page-several-refused", "page-behind");
    await click(enemy("J10"));
    await says("shot-twice");
    const { column, row } = (await tab.state()).player.ships[0].position;
    await click(own(column + row));
    await says("battle-begun");
    await click("#new-game", enemy("A1"));
    await says("page-too-early");

    let state = await elsewhere("POST", "/ships/random", {});
    for (let cell = 0; state.phase === "firing"; cell += 1) {
      const shot = { turn: state.turn, column: "ABCDEFGHIJ"[cell % 10], row: Math.floor(cell / 10) + 1 };
      state = await elsewhere("POST", "/fire", shot);
    }
    await click("#random");
    await says("game-over");

    await server.stop();
    await click("#new-game");
    await says("page-not-done", "page-unreachable");
    await ownServer(tab, context, { language, port: new URL(server.url).port });
    await tab.choose({ difficulty: "hard" });
    await says("page-gone-hint");
  });
}
