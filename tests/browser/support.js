// Starting the server and the browser, and axe-core. `cargo lab browser` sets BATTLESHIP and TEST_BROWSER.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";

import axe from "axe-core";
import puppeteer from "puppeteer-core";

/** Generous, because only something that hangs should reach it. */
export const TIMEOUT_MS = 120_000;

const WORDS = new URL("../../words/", import.meta.url);
export const LANGUAGES = readdirSync(WORDS).filter((code) => existsSync(new URL(`${code}/battleship-page.ftl`, WORDS)));

export const isFirefox = basename(process.env.TEST_BROWSER).startsWith("firefox");

export async function startServer({ port = 0, language = "en" } = {}) {
  const options = ["serve", "--no-open", "--port", String(port), "--language", language];
  const child = spawn(process.env.BATTLESHIP, options, {
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 15 * TIMEOUT_MS,
  });
  const exited = once(child, "exit");
  for await (const line of createInterface(child.stdout)) {
    const [url] = line.match(/http:\/\/127\.0\.0\.1:\d+/);
    return {
      url,
      stop: () => (child.kill("SIGKILL"), exited),
      /** The server then takes connections but answers none, until `resume`. */
      pause: () => child.kill("SIGSTOP"),
      resume: () => child.kill("SIGCONT"),
      /** Plays through the routes, as another client would. */
      async ask(method, path, body) {
        return (await fetch(`${url}/api/games${path}`, { method, body: JSON.stringify(body) })).json();
      },
    };
  }
  throw new Error("the server did not start");
}

export function startBrowser(options = {}, flags = []) {
  const common = { executablePath: process.env.TEST_BROWSER, timeout: TIMEOUT_MS, ...options };
  return puppeteer.launch(
    isFirefox
      ? { ...common, browser: "firefox", extraPrefsFirefox: { "ui.prefersReducedMotion": 1, "ui.useOverlayScrollbars": 1 } }
      : // Chromium's sandbox does not start for root, which is how a container runs it.
        { ...common, args: ["--no-sandbox", "--disable-component-update", "--force-prefers-reduced-motion", ...flags] },
  );
}

/** Fails if axe-core finds anything on the page. */
export async function assertAccessible(page) {
  for (const frame of page.frames()) {
    if (!(await frame.evaluate("'axe' in window"))) await frame.evaluate(axe.source);
  }
  const check = async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  };
  assert.deepEqual(await page.evaluate(check), []);
}
