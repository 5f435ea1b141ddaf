// The worksheet, on paper and where scripts are off.

import assert from "node:assert/strict";

import { isFirefox } from "../../support.js";
import { homework, read, write } from "../program.js";
import { SMALL_PHONE, asPupil, serve } from "../pupil.js";

const ROWS = ["uncle\tMy uncle is kind", "ice cream\tCold and sweet"];

asPupil("without scripts it is a worksheet of clues and blanks", async (pupil) => {
  homework("sheet", ROWS);
  // This is what the previews of attachments do.
  const preview = read("sheet.html").replace(/<script.*?<\/script>/gs, "");
  await pupil.open(write("preview.html", preview), SMALL_PHONE);
  await pupil.sees({ "#game": null, "#worksheet ol": "My _____ is kind Cold and sweet" });
  assert.match(await pupil.text("#preview-note"), /open the file or its link in a web browser/);
  const boxes = await pupil.page.$$eval(".blanks", (rows) => rows.map((row) => row.querySelectorAll("i").length));
  assert.deepEqual(boxes, [5, 8]);
  await pupil.assertAccessible();
});

asPupil("a page that comes with no worksheet makes the same one", async (pupil) => {
  const list = () => pupil.page.$eval("#worksheet ol", (it) => [it.dir, ...[...it.children].map((item) => item.outerHTML)]);
  await pupil.open(homework("made", [...ROWS, "o'clock\tOn the hour", "Good morning!", "on", "mm"]));
  const exported = await list();
  await pupil.open(write("bare.html", read("made.html").replace(/<ol dir.*?<\/ol>/s, "<ol></ol>")));
  assert.deepEqual(await list(), exported);
});

asPupil("where printing is refused, Print shows the worksheet and says what to do", async (pupil, context) => {
  homework("framed", ROWS);
  const site = await serve(context, () => read("framed.html"), { "Content-Security-Policy": "sandbox allow-scripts" });
  await pupil.open(`${site}/framed.html`);
  await pupil.choose("print");
  await pupil.sees({ "#game": null, "#worksheet ol": "My _____ is kind Cold and sweet" });
  assert.match(await pupil.text("#print-note"), /use Print in your browser's menu/);
  await pupil.click("#back-to-game");
  await pupil.sees({ "#round": "Round: 1 of 2", "#worksheet": null });
});

asPupil(
  "printed, it is the worksheet and shows no answer",
  async (pupil, context) => {
    await pupil.open(homework("paper", ROWS));
    await pupil.type("uncle");
    await pupil.sees({ "#worksheet": null });
    context.after(() => pupil.page.emulateMediaType());
    await pupil.page.emulateMediaType("print");
    const sheet = "paper Name Write each word, with one letter in each box. My _____ is kind Cold and sweet";
    await pupil.sees({ main: sheet });
  },
  { skip: isFirefox && "Firefox cannot be told to show the printed page" },
);
