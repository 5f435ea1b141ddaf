// Coming back to a homework, and playing where nothing can be kept.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";

import { homework, read } from "../program.js";
import { asPupil } from "../pupil.js";

const ROWS = ["cat\tIt purrs", "dog\tIt barks"];

asPupil("each homework goes on where the pupil was, until it is started again", async (pupil) => {
  const [first, second] = [homework("monday", ROWS), homework("tuesday", ROWS)];
  await pupil.open(first);
  await pupil.type("cat\nox?");
  await pupil.open(second);
  await pupil.sees({ "#round": "Round: 1 of 2", "#lives": "Lives: 10" });
  await pupil.open(first);
  await pupil.sees({ "#round": "Round: 2 of 2", "#lives": "Lives: 9", "#hints": "Clue: It barks" });
  assert.equal(await pupil.word(), "_o_");

  await pupil.click("#restart");
  await pupil.assertAccessible();
  await pupil.type("d");
  await pupil.click("#keep");
  assert.equal(await pupil.word(), "_o_");
  await pupil.click("#restart");
  await pupil.click("#start-again");
  await pupil.type("cat\ndog\n");
  await pupil.page.reload();
  await pupil.sees({ "#result": "monday Score: 2 of 2 Attempt: 2" });
});

asPupil("damaged storage starts the homework afresh", async (pupil) => {
  await pupil.open(homework("damaged", ROWS));
  for (const text of ["{", "null", '{"moves":[{"kind":"guess"}]}']) {
    await pupil.type("a");
    await pupil.page.evaluate((it) => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, it)), text);
    await pupil.page.reload();
    assert.equal(await pupil.word(), "___");
  }
});

asPupil("on a web space that refuses storage it plays, and asks for nothing more", async (pupil, context) => {
  homework("served", ROWS);
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": "sandbox allow-scripts" });
    response.end(read("served.html"));
  });
  context.after(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");

  await pupil.open(`http://127.0.0.1:${server.address().port}/served.html`);
  await assert.rejects(pupil.page.evaluate("localStorage.length"));
  await pupil.type("cat\n\ndog\n\n");
  await pupil.sees({ "#score": "Score: 2 of 2" });
  assert.deepEqual(requests, ["/served.html"]);
});
