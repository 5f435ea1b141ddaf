// Chromium in a real window, on an X server of its own, with a real pointer and keyboard.
//
// A drop-down's list is a window of its own there, which Puppeteer's mouse cannot reach.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";

import { TIMEOUT_MS, startBrowser } from "./support.js";
import { Tab } from "./tab.js";

/** Opens the game in a window that fills a screen of this size, until the test ends. */
export async function openRealWindow(server, context, { width, height }) {
  const options = ["-displayfd", "1", "-screen", "0", `${width}x${height}x24`, "-nolisten", "tcp"];
  const screen = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"], timeout: TIMEOUT_MS });
  await once(screen, "spawn");
  const [display] = await once(screen.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${parseInt(display)}` };
  const browser = await startBrowser({ headless: false, defaultViewport: null, env }, [
    "--ozone-platform=x11",
    "--window-position=0,0",
    `--window-size=${width},${height}`,
  ]);
  context.after(() => browser.close().finally(() => screen.kill()));
  const [page] = await browser.pages();
  const tab = new Tab(page, server);
  await page.goto(`${server.url}/?seed=7`);
  await tab.settled();
  return new RealWindow(tab, env);
}

class RealWindow {
  constructor(tab, env) {
    this.tab = tab;
    this.env = env;
  }

  async #xdotool(...words) {
    return (await promisify(execFile)("xdotool", words.map(String), { env: this.env })).stdout.trim();
  }

  async #windows() {
    return (await this.#xdotool("search", "--onlyvisible", "--maxdepth", 1, "--name", "")).split("\n");
  }

  /** Moves there in two steps, as a hand would, and clicks. */
  async #clickAt(x, y) {
    await this.#xdotool("mousemove", x - 2, y, "sleep", 0.1, "mousemove", x, y, "sleep", 0.1, "click", 1);
  }

  async click(selector) {
    const [x, y] = await this.tab.spot(selector);
    const [left, top] = await this.tab.page.evaluate(() => {
      const border = (outerWidth - innerWidth) / 2;
      return [screenX + border, screenY + outerHeight - innerHeight - border];
    });
    await this.#clickAt(Math.round(left + x), Math.round(top + y));
  }

  /** Opens a drop-down, clicks an option in its list, and lets the pointer rest there. */
  async pick(selector, text) {
    const before = await this.#windows();
    await this.click(selector);
    let list;
    while (!(list = (await this.#windows()).find((id) => !before.includes(id)))) await setTimeout(50);
    const [, x, y, width, height] = (await this.#xdotool("getwindowgeometry", "--shell", list)).match(/-?\d+/g).map(Number);
    const options = await this.tab.all(`${selector} option`, "text");
    const down = (height * (options.indexOf(text) + 0.5)) / options.length;
    await this.#clickAt(Math.round(x + width / 2), Math.round(y + down));
    while ((await this.#windows()).includes(list)) await setTimeout(50);
    await this.#xdotool("mousemove_relative", 1, 0, "sleep", 0.2);
  }

  async press(...keys) {
    await this.#xdotool("key", "--delay", 100, ...keys);
  }
}
