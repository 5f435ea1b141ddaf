// One browser and one tab for all the tests, and the steps that a pupil takes in it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";

import { TIMEOUT_MS, assertAccessible, startBrowser } from "../support.js";

export const LAPTOP = { width: 1280, height: 720 };
export const SMALL_PHONE = { width: 320, height: 568 };

const browser = await startBrowser();
after(() => browser.close());

export class Pupil {
  /** Script errors, and requests for anything but a page. */
  faults = [];

  static async arrive() {
    return new Pupil(await browser.newPage());
  }

  constructor(page) {
    this.page = page;
    /** Where the homework is: the page itself, or a frame in it. */
    this.frame = page;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => {
      if (!/^(data|about|blob):|\.html(#|$)/.test(request.url())) this.faults.push(request.url());
    });
  }

  async open(address, viewport = LAPTOP) {
    await this.page.setViewport(viewport);
    await this.page.goto(address);
    this.frame = this.page;
  }

  /** Goes on in the page's frame, once the homework has started there. */
  async enterFrame() {
    this.frame = await (await this.page.waitForSelector("iframe")).contentFrame();
    await this.frame.waitForSelector("#game:not([hidden])");
    await this.frame.evaluate(() => window.focus());
  }

  /** Presses a key for each character. A line break is Enter. */
  type(text) {
    return this.page.keyboard.type(text);
  }

  /** The page's clock stands still between clicks, and by default they are too far apart for a double tap. */
  async click(selector, millisecondsLater = 5000) {
    const wait = (later) => {
      const now = performance.now() + later;
      performance.now = () => now;
    };
    await this.frame.evaluate(wait, millisecondsLater);
    await this.frame.click(selector);
  }

  /** Opens the menu, and chooses the button with this action. */
  async choose(action) {
    await this.click("#open-menu");
    await this.click(`#menu [data-action="${action}"]`);
  }

  /** The text for the teacher, from the summary or else through the menu. */
  async result() {
    const isInRound = (await this.text("#summary")) === null;
    if (isInRound) await this.choose("result");
    const text = await this.frame.$eval("#own-result .result", (it) => it.textContent);
    if (isInRound) await this.click('#report [data-action="close"]');
    return text;
  }

  /** Its lines, without the first and the last, which hold the ids and the checksum. */
  async resultLines() {
    return (await this.result()).split("\n").slice(1, -1);
  }

  /** Clicks the keys on the screen. */
  async tap(letters) {
    for (const letter of letters) await this.frame.click(`[data-key="${letter}"]`);
  }

  /** What is shown in an element, with single spaces. Null if it is not shown. */
  text(selector) {
    return this.frame.evaluate((it) => {
      const element = document.querySelector(it);
      const isShown = element?.checkVisibility({ visibilityProperty: true });
      return isShown ? element.innerText.replace(/\s+/g, " ").trim() : null;
    }, selector);
  }

  count(selector) {
    return this.frame.$$eval(selector, (elements) => elements.length);
  }

  /** The word so far, such as `c_t`. */
  word() {
    return this.frame.evaluate(() =>
      [...document.querySelectorAll(".place")].map((place) => place.textContent || "_").join(""),
    );
  }

  /** Checks the text of each element. */
  async sees(texts) {
    const shown = {};
    for (const selector of Object.keys(texts)) shown[selector] = await this.text(selector);
    assert.deepEqual(shown, texts);
  }

  assertAccessible() {
    return assertAccessible(this.page);
  }
}

/** Serves pages on loopback until the test ends, and gives the site's address. `pageAt` gives a path's text. */
export async function serve(context, pageAt, headers = {}) {
  const server = createServer((request, response) => {
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...headers });
    response.end(pageAt(request.url));
  });
  context.after(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** Opening a tab is slow, so tests share one. Each has a homework of its own. */
const shared = await Pupil.arrive();

/** A test that also fails on any script error or request. */
export function asPupil(name, play, options) {
  test(name, { timeout: TIMEOUT_MS, ...options }, async (context) => {
    shared.faults = [];
    await shared.page.bringToFront();
    await play(shared, context);
    assert.deepEqual(shared.faults, []);
  });
}
