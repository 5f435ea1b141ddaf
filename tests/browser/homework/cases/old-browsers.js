// The oldest browsers that the page supports. ESLint and tsc check its script against them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import stylelint from "stylelint";

import { OLDEST_BROWSERS } from "../oldest-browsers.js";
import { homework, read, write } from "../program.js";
import { asPupil } from "../pupil.js";
import { siteFile } from "../site.js";

/** An old browser passes over these, and loses only some polish. */
const OPTIONAL = [
  "at-rules.page",
  "properties.-webkit-tap-highlight-color",
  "properties.align-items.flex_context.start_end",
  "properties.forced-color-adjust",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.marker",
  // They draw it, but with square corners.
  "properties.outline",
];

async function unsupportedIn(code) {
  const options = { browserslist: OLDEST_BROWSERS, allow: { features: OPTIONAL, prefix: true } };
  const config = { plugins: ["stylelint-browser-compat"], rules: { "plugin/browser-compat": [true, options] } };
  const { results } = await stylelint.lint({ code, config, configBasedir: fileURLToPath(new URL(".", import.meta.url)) });
  return results[0].warnings.map(({ text }) => text);
}

test("the styles need nothing that the oldest browsers lack", async () => {
  homework("styles", ["cat"]);
  for (const page of [read("styles.html"), siteFile("play.html"), siteFile("index.html")]) {
    assert.deepEqual(await unsupportedIn(page.match(/<style>(.*?)<\/style>/s)[1]), []);
  }
  assert.equal((await unsupportedIn("p { rotate: 1deg; }")).length, 1);
});

asPupil("the game starts where the voices are no event target", async (pupil) => {
  homework("ipad", ["cat"], "--speak before");
  const oldVoices = 'Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => [] } })';
  await pupil.open(write("ipad.html", read("ipad.html").replace("<body>", `<body><script>${oldVoices}</script>`)));
  await pupil.type("cat");
  await pupil.sees({ "#verdict": "You got it!" });
});
