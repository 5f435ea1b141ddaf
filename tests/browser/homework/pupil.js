// One browser and one tab for all the tests, and the steps that a pupil takes in it.

import assert from "node:assert/strict";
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
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => {
      if (!/^(data|about):|\.html$/.test(request.url())) this.faults.push(request.url());
    });
  }

  async open(address, viewport = LAPTOP) {
    await this.page.setViewport(viewport);
    await this.page.goto(address);
  }

  /** Presses a key for each character. A line break is Enter. */
  type(text) {
    return this.page.keyboard.type(text);
  }

  click(selector) {
    return this.page.click(selector);
  }

  /** Clicks the keys on the screen. */
  async tap(letters) {
    for (const letter of letters) await this.click(`[data-key="${letter}"]`);
  }

  /** What is shown in an element, with single spaces. Null if it is not shown. */
  text(selector) {
    return this.page.evaluate((it) => {
      const element = document.querySelector(it);
      const isShown = element.checkVisibility({ visibilityProperty: true });
      return isShown ? element.innerText.replace(/\s+/g, " ").trim() : null;
    }, selector);
  }

  count(selector) {
    return this.page.$$eval(selector, (elements) => elements.length);
  }

  /** The word so far, such as `c_t`. */
  word() {
    return this.page.evaluate(() =>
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
