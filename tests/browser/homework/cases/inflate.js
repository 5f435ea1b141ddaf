// The site's own decoder, against zlib.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { constants, deflateRawSync } from "node:zlib";

const source = readFileSync(new URL("../../../../src/hangman/export/page/web/site/inflate.js", import.meta.url));
const inflate = new Function(`${source}; return inflate;`)();

const noise = (length, seed) => createHash("shake128", { outputLength: length }).update(String(seed)).digest();

test("it unpacks every kind of block, length and distance", () => {
  const runs = Array.from({ length: 300 }, (_, length) => Buffer.alloc(length, length));
  const far = Array.from({ length: 15 }, (_, power) => Array(2).fill(noise(Math.floor(1.9 * 2 ** power), power))).flat();
  for (const plain of [Buffer.alloc(0), source, Buffer.concat(runs), Buffer.concat(far)]) {
    for (const options of [{ level: 0 }, { level: 9 }, { memLevel: 1 }, { strategy: constants.Z_FIXED }]) {
      assert.ok(plain.equals(inflate(deflateRawSync(plain, options), plain.length)));
    }
  }
});

test("it stops at its limit, and at the end of data that was cut", () => {
  assert.throws(() => inflate(deflateRawSync(Buffer.alloc(1001)), 1000), /too large/);
  const packed = deflateRawSync(source.subarray(0, 400));
  for (let end = 0; end < packed.length; end += 1) assert.throws(() => inflate(packed.subarray(0, end), 1000), /ends too soon/);
});
