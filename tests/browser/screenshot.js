// Takes the picture for docs/battleship.md, of a seeded game some way in. Its argument is the file.

import { Tab, startBrowser, startServer } from "./support.js";

const SHOTS = "E5 C3 G7 F7 H7 E7 G3 I5 D9 B5 B6 H2 F9 J8 D1".split(" ");

const server = await startServer();
const browser = await startBrowser();
try {
  const tab = await Tab.open(browser, `${server.url}/?seed=7`, { colorScheme: "dark" });
  await tab.choose("header", { Difficulty: "hard" });
  await tab.click(tab.button("Place at random"));
  for (const name of SHOTS) await tab.click(tab.cell("computer", name));
  await tab.page.mouse.move(0, 0);
  await tab.page.locator("body").screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
  await server.stop();
}
