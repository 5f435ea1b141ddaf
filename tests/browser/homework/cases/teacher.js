// From the real page to the teacher's table.

import assert from "node:assert/strict";

import { hangman, homework, write } from "../program.js";
import { asPupil } from "../pupil.js";

asPupil("hangman results reads what the page wrote, and counts the later result", async (pupil) => {
  await pupil.open(homework("sent", ["cat", "dog", "ice cream", "café"], "--lives 3 --interface fr"));
  await pupil.type("cat\n");
  const early = await pupil.result();
  await pupil.type("?dog\n\nice creem\n\nice creme\nx\ncafe\n");
  await pupil.click("#name");
  await pupil.type("Zo [1]");
  const full = await pupil.result();

  write("reply.txt", `${full.normalize("NFD")}\n\n${early.replace(/^/gm, "> ")}`);
  assert.deepEqual(hangman("results reply.txt").split("\n"), [
    "sent: 1 pupil, 4 words",
    "",
    "Name    First score        Best score         Attempts",
    "Zo [1]  3/4 (1 with help)  3/4 (1 with help)  1",
    "",
    "Word       Missed by  With help  Wrong spellings",
    "ice cream  1/1        0          ice creem, ice creme",
    "dog        0/1        1",
    "café       0/1        0",
    "cat        0/1        0",
    "",
  ]);
  assert.throws(() => hangman("results", [full.replace("Zo", "Al")]), /was changed/);
});
