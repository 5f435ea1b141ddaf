// The built site, in a subfolder on loopback, and links to it. `cargo lab` sets SITE to its folder.

import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

import { hangman, write } from "./program.js";
import { serve } from "./pupil.js";

const FOLDER = "/school/hangman/";

export const siteFile = (name) => readFileSync(join(process.env.SITE, name), "utf8");

/** Serves it until the test ends, and gives its address. */
export async function serveSite(context) {
  const pageAt = (path) => {
    const name = basename(path);
    return path === FOLDER + name && existsSync(join(process.env.SITE, name)) ? siteFile(name) : "not found";
  };
  return (await serve(context, pageAt)) + FOLDER;
}

/** The link of a homework that has these rows of a word list, in order. */
export function linked(site, name, rows, options = "") {
  write(`${name}.tsv`, ["Word\tClue\tArticle\tTranslation", ...rows].join("\n"));
  return hangman(`link ${name}.tsv --site ${site} --in-order ${options}`).trim();
}

/** Loads the page afresh, which a change of the fragment alone does only later. */
export async function follow(pupil, link, viewport) {
  await pupil.page.goto("about:blank");
  await pupil.open(link, viewport);
}
