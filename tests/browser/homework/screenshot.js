// Takes the README's picture, of a seeded homework some way in. Its argument is the file.

import { startBrowser } from "../support.js";
import { homework } from "./program.js";

const ROWS = [
  "gato\tDice miau\tel\tcat",
  "perro\tLadra y mueve la cola\tel\tdog",
  "mariposa\tUn insecto con alas de colores\tla\tbutterfly",
  ..."caballo conejo tortuga pájaro oveja".split(" "),
];

const browser = await startBrowser();
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 960, height: 520 });
  await page.goto(homework("Animales", ROWS, "--language es --interface en --clues --picture balloons"));
  await page.keyboard.type("gato\npero\naeomtp");
  await page.screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
}
