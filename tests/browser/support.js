// Starting the server and the browser, and the steps that every test takes on the page.
// `cargo xtask browser` sets BATTLESHIP and CHROMIUM to the two programs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const DESKTOP = { width: 1100, height: 940 };
export const PHONE = { width: 360, height: 740 };

/** Every cell's name, in reading order. */
export const CELLS = Array.from(
  { length: 100 },
  (_, index) => `${"ABCDEFGHIJ"[index % 10]}${Math.floor(index / 10) + 1}`,
);

export async function startServer(port = 0) {
  const child = spawn(process.env.BATTLESHIP, ["serve", "--port", String(port), "--no-open"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  for await (const line of createInterface(child.stdout)) {
    return { url: line.replace("Listening on ", ""), stop: () => (child.kill(), exited) };
  }
  throw new Error("the server did not start");
}

export function startBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
    ],
  });
}

/** The game in one tab. */
export class Tab {
  /** Script errors, and requests for anything but the server's own addresses. */
  faults = [];
  shotRequests = 0;

  static async open(browser, url, options = {}) {
    const tab = new Tab();
    tab.page = await browser.newPage({ viewport: DESKTOP, reducedMotion: "reduce", ...options });
    tab.page.on("pageerror", (error) => tab.faults.push(error.message));
    tab.page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) tab.faults.push(message.text());
    });
    tab.page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) tab.faults.push(request.url());
      if (request.url().endsWith("/fire")) tab.shotRequests += 1;
    });
    await tab.page.goto(url);
    await tab.settled();
    return tab;
  }

  /** Waits until every request is answered and drawn. */
  settled() {
    return this.page.waitForSelector('main[aria-busy="false"]');
  }

  cell(side, name) {
    return this.page.locator(`#${side} [data-cell="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(locator, options) {
    await locator.click(options);
    await this.settled();
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settled();
    }
  }

  /** Picks options in the drop-downs of a form, by their labels. */
  async choose(form, choices) {
    for (const [name, label] of Object.entries(choices)) {
      await this.page.locator(form).getByRole("combobox", { name }).selectOption({ label });
    }
    await this.settled();
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  /** What a screen reader says of a cell. */
  label(side, name) {
    return this.cell(side, name).getAttribute("aria-label");
  }

  /** The lines of the log, newest turn first. */
  log() {
    return this.page.locator("#log span").allTextContents();
  }

  /** The game as the server has it. */
  async state() {
    const { origin, hash } = new URL(this.page.url());
    return (await fetch(`${origin}/api/games/${hash.slice(1)}`)).json();
  }

  /** Fires at each cell in turn, in the given way, until the game ends. */
  async playOut(cells, fire) {
    for (const name of cells) {
      await fire(name);
      if (await this.button("Play again").isVisible()) return;
    }
    assert.fail("the game never ended");
  }

  async assertAccessible() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate("axe.run()");
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    assert.deepEqual(found, []);
  }
}
