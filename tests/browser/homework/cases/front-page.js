// The site's front page.

import assert from "node:assert/strict";

import { LANGUAGES, isFirefox } from "../../support.js";
import { LAPTOP, SMALL_PHONE, asPupil } from "../pupil.js";
import { serveSite } from "../site.js";

const overflow = () => {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  return { across: scrollWidth > clientWidth, down: scrollHeight > clientHeight };
};

asPupil("a visitor plays words in each language, and no other host is asked", async (pupil, context) => {
  const site = await serveSite(context);
  const elsewhere = [];
  const note = (request) => request.url().startsWith(site) || request.url().startsWith("data:") || elsewhere.push(request.url());
  pupil.page.on("request", note);
  context.after(() => pupil.page.off("request", note));

  await pupil.open(`${site}index.html`);
  await pupil.enterFrame();
  for (const code of LANGUAGES) {
    await pupil.page.click(`#lessons [lang="${code}"]`);
    await pupil.frame.waitForSelector(`#game:not([hidden]) #places[lang="${code}"]`);
    await pupil.tap(new Set(await pupil.frame.evaluate("spellingOf(words[0].written)")));
    await pupil.sees({ "#verdict": "You got it!" });
  }
  assert.deepEqual(elsewhere, []);
});

asPupil("in each language it fits a laptop's screen and a phone's width, and passes axe-core", async (pupil, context) => {
  const site = await serveSite(context);
  for (const code of LANGUAGES) {
    await pupil.open(`${site}${code === "en" ? "index" : code}.html`, LAPTOP);
    assert.equal(await pupil.page.$eval("html", (it) => it.lang), code);
    assert.deepEqual(await pupil.page.evaluate(overflow), { across: false, down: false }, code);
    await pupil.page.setViewport(SMALL_PHONE);
    assert.equal((await pupil.page.evaluate(overflow)).across, false, code);
    await pupil.enterFrame();
    await pupil.assertAccessible();
  }
});

asPupil(
  "it opens the install command of the visitor's system",
  async (pupil, context) => {
    const site = await serveSite(context);
    context.after(() => pupil.page.setUserAgent(""));
    for (const [system, opened] of [["Windows NT 10.0", "Windows"], ["Macintosh", "Linux, macOS"]]) {
      await pupil.page.setUserAgent(`Mozilla/5.0 (${system})`);
      await pupil.open(`${site}index.html`);
      await pupil.sees({ "details[open] summary": opened });
      assert.equal(await pupil.count("details[open]"), 1);
    }
  },
  { skip: isFirefox && "Puppeteer cannot give Firefox another user agent" },
);
