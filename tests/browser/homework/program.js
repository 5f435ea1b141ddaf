// Running hangman in a folder of its own. `cargo lab browser` sets HANGMAN.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { TIMEOUT_MS } from "../support.js";

const folder = mkdtempSync(join(tmpdir(), "homework-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** What the program prints for these options and lines of input. */
export function hangman(options, lines = []) {
  const input = lines.map((line) => `${line}\n`).join("");
  const settings = { cwd: folder, input, encoding: "utf8", stdio: "pipe", timeout: TIMEOUT_MS };
  return execFileSync(process.env.HANGMAN, options.split(" ").filter(Boolean), settings);
}

export const read = (name, encoding = "utf8") => readFileSync(join(folder, name), encoding);

/** Writes a file, and gives its address. */
export function write(name, text) {
  writeFileSync(join(folder, name), text);
  return pathToFileURL(join(folder, name)).href;
}

/** Exports a page, and gives its address. */
export function exported(name, options) {
  hangman(`export ${name}.html --force --seed 7 ${options}`);
  return pathToFileURL(join(folder, `${name}.html`)).href;
}

/** Exports a page that has these rows of a word list, in order. */
export function homework(name, rows, options = "") {
  write(`${name}.tsv`, ["Word\tClue\tArticle\tTranslation", ...rows].join("\n"));
  return exported(name, `--words ${name}.tsv --in-order ${options}`);
}
