// The QR codes, printed to a PDF and read back by zbar.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { TIMEOUT_MS } from "../../support.js";
import { exported, hangman, write } from "../program.js";
import { asPupil } from "../pupil.js";
import { follow, serveSite } from "../site.js";

/** The text of the code on the first sheet, at the resolution of a poor photograph. */
async function scan(pupil, address) {
  await pupil.open(address);
  const run = (program, options, input) => execFileSync(program, options, { input, stdio: "pipe", timeout: TIMEOUT_MS, maxBuffer: Infinity });
  const picture = run("pdftoppm", ["-r", "200", "-gray", "-singlefile", "-"], await pupil.page.pdf({ format: "A4" }));
  const file = fileURLToPath(write("sheet.pgm", picture));
  return String(run("zbarimg", ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", file])).trim();
}

asPupil("the codes on the worksheet and on the teacher's sheet lead to the lesson", async (pupil, context) => {
  const options = `--site ${await serveSite(context)} --language es --interface en --vocabulary beginner --rounds 20`;
  const page = exported("scanned", `${options} --key key.html`);
  const link = hangman(`link --title scanned --seed 7 ${options}`).trim();
  assert.equal(await scan(pupil, page), link);
  assert.equal(await scan(pupil, new URL("key.html", page).href), link);
  await follow(pupil, link);
  await pupil.sees({ "#top h1": "scanned", "#round": "Round: 1 of 20" });
});

asPupil("the teacher's sheet has a code for the longest link", async (pupil, context) => {
  const site = await serveSite(context);
  const linkTo = (folder) => hangman(`link --site ${site}${folder} --rounds 3 --key longest.html --force`).trim();
  const sheet = write("longest.html", "");
  const link = linkTo("a".repeat(2001 - linkTo("a").length));
  assert.equal(link.length, 2000);
  assert.equal(await scan(pupil, sheet), link);
});
