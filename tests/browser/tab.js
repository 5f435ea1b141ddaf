// The game in one tab, and the steps that tests take in it.

import { TIMEOUT_MS, assertAccessible } from "./support.js";

export const phone = (width, height) => ({ width, height, hasTouch: true, isMobile: true });
export const DESKTOP = { width: 1100, height: 1000 };
export const UPRIGHT = phone(390, 844);
export const ON_ITS_SIDE = phone(844, 390);
export const PHONES = [UPRIGHT, phone(360, 640), phone(320, 568), phone(667, 375), ON_ITS_SIDE];

/** Selectors for a cell of the player's sea, and of the computer's. */
export const own = (name) => `#player [data-cell="${name}"]`;
export const enemy = (name) => `#computer [data-cell="${name}"]`;
export const PLACE = "#place .primary";
export const FIRE = "#fire .primary";

export class Tab {
  /** Script errors, and requests for anything but the server's own addresses. */
  faults = [];

  constructor(page, server) {
    this.page = page;
    this.server = server;
    page.setDefaultTimeout(TIMEOUT_MS / 2);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text())) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) this.faults.push(request.url());
    });
  }

  async open(path = "/?seed=7", viewport = DESKTOP) {
    await this.page.goto("about:blank");
    await this.page.setViewport(viewport);
    await this.page.goto(this.server.url + path);
    await this.settled();
  }

  /** Waits until every request is answered and drawn. */
  settled() {
    return this.until(() => document.querySelector("main")?.ariaBusy === "false");
  }

  async until(condition, ...values) {
    if (await this.page.evaluate(condition, ...values)) return;
    await this.page.waitForFunction(condition, { polling: 10 }, ...values);
  }

  /** Waits until the banner says this. */
  says(text) {
    return this.until((wanted) => document.querySelector("#banner").innerText.includes(wanted), text);
  }

  /** Where an element is on the screen now. */
  box(selector) {
    return this.page.evaluate((it) => document.querySelector(it).getBoundingClientRect().toJSON(), selector);
  }

  /** The middle of an element, after scrolling to it if a player would have to. */
  spot(selector) {
    return this.page.evaluate((it) => {
      const element = document.querySelector(it);
      const { top, bottom } = element.getBoundingClientRect();
      const hidden = element.closest("#banner") ? 0 : document.querySelector("#banner").offsetHeight;
      // By whole pixels, because Firefox rounds anything else a moment later.
      scrollBy(0, Math.round(Math.max(bottom - innerHeight, Math.min(top - hidden, 0))));
      const { x, y, width, height } = element.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    }, selector);
  }

  async click(selector, options) {
    await this.page.mouse.click(...(await this.spot(selector)), options);
    await this.settled();
  }

  async hover(selector) {
    await this.page.mouse.move(...(await this.spot(selector)));
  }

  async tap(selector) {
    await this.tapAt(await this.spot(selector));
  }

  /** Taps each spot without waiting for the page. A browser makes its clicks a little later. */
  async tapAt(...spots) {
    await this.page.evaluate(() => {
      window.clicks = 0;
      window.countClick ??= () => (window.clicks += 1);
      addEventListener("click", window.countClick, { capture: true });
    });
    for (const spot of spots) await this.page.touchscreen.tap(...spot);
    await this.until((count) => window.clicks === count, spots.length);
    await this.settled();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
  }

  /** Picks options in drop-downs, given by their ids. */
  async choose(choices) {
    for (const [id, value] of Object.entries(choices)) await this.page.select(`#${id}`, value);
    await this.settled();
  }

  /** One property of each element that matches. */
  all(selector, property) {
    const read = (it, name) => [...document.querySelectorAll(it)].map((element) => element[name]);
    return this.page.evaluate(read, selector, property);
  }

  async count(selector) {
    return (await this.all(selector, "tagName")).length;
  }

  async text(selector) {
    return (await this.all(selector, "innerText")).join("").trim();
  }

  async value(selector) {
    return (await this.all(selector, "value")).join("");
  }

  /** What a screen reader says of a cell. */
  async label(selector) {
    return (await this.all(selector, "ariaLabel")).join("");
  }

  /** The lines of the log, newest turn first. */
  log() {
    return this.all("#log span", "textContent");
  }

  async id() {
    return (await this.page.evaluate(() => location.hash)).slice(1);
  }

  /** The game as the server has it. */
  async state() {
    return this.server.ask("GET", `/${await this.id()}`);
  }

  /** The cells that the player has fired at, as the server has them. */
  async shots() {
    const { log } = await this.state();
    return log.filter((shot) => shot.by === "player").map(({ column, row }) => column + row);
  }

  assertAccessible() {
    return assertAccessible(this.page);
  }
}
