// The worksheet, on paper and where scripts are off.

import assert from "node:assert/strict";

import { isFirefox } from "../../support.js";
import { homework, read, write } from "../program.js";
import { SMALL_PHONE, asPupil } from "../pupil.js";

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
