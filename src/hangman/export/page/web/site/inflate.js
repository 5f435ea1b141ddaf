// Unpacks DEFLATE (RFC 1951). Safari has DecompressionStream only from 16.4.

/** The order in which a block gives the lengths of the code that its two codes are written in. */
const LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const LONGEST_CODE = 15;
const END_OF_BLOCK = 256;

/** @typedef {Map<number, number>} Code Each symbol by its bits, which have a 1 put in front to keep their length. */

class BitReader {
  position = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @param {number} count Its bits. The lowest comes first. */
  number(count) {
    if (this.position + count > this.bytes.length * 8) throw new Error("the data ends too soon");
    let value = 0;
    for (let bit = 0; bit < count; bit += 1, this.position += 1) {
      value |= ((this.bytes[this.position >> 3] >> (this.position & 7)) & 1) << bit;
    }
    return value;
  }

  /** @param {Code} code */
  symbol(code) {
    for (let bits = 1; bits < 1 << LONGEST_CODE; ) {
      bits = bits * 2 + this.number(1);
      const symbol = code.get(bits);
      if (symbol !== undefined) return symbol;
    }
    throw new Error("no symbol has these bits");
  }
}

/** @param {number[]} lengths The count of bits of each symbol. */
function huffmanCode(lengths) {
  /** @type {Code} */
  const code = new Map();
  for (let length = 1, bits = 2; length <= LONGEST_CODE; length += 1, bits *= 2) {
    lengths.forEach((own, symbol) => own === length && code.set(bits++, symbol));
  }
  return code;
}

/** The codes, for bytes and lengths and for distances, of a block that brings none. */
function fixedCodes() {
  const lengths = Array(288).fill(8).fill(9, 144, 256).fill(7, 256, 280);
  return [huffmanCode(lengths), huffmanCode(Array(30).fill(5))];
}

/** @param {BitReader} input */
function readCodes(input) {
  const symbolCount = input.number(5) + 257;
  const distanceCount = input.number(5) + 1;
  const ownLengths = Array(LENGTH_ORDER.length).fill(0);
  for (const symbol of LENGTH_ORDER.slice(0, input.number(4) + 4)) ownLengths[symbol] = input.number(3);
  const code = huffmanCode(ownLengths);

  /** @type {number[]} */
  const lengths = [];
  while (lengths.length < symbolCount + distanceCount) {
    const symbol = input.symbol(code);
    if (symbol < 16) lengths.push(symbol);
    else if (symbol === 16) lengths.push(...Array(input.number(2) + 3).fill(lengths[lengths.length - 1]));
    else lengths.push(...Array(symbol === 17 ? input.number(3) + 3 : input.number(7) + 11).fill(0));
  }
  return [huffmanCode(lengths.slice(0, symbolCount)), huffmanCode(lengths.slice(symbolCount))];
}

/**
 * A length or a distance, counted from the least. Each group of symbols takes one more bit than the last.
 * @param {BitReader} input
 * @param {number} symbol
 * @param {number} groupSize
 */
function readAmount(input, symbol, groupSize) {
  const extraBits = Math.floor(symbol / groupSize) - 1;
  return extraBits <= 0 ? symbol : ((groupSize + (symbol % groupSize)) << extraBits) + input.number(extraBits);
}

/**
 * Throws if the data is damaged, or holds more than `mostBytes`.
 * @param {Uint8Array} packed
 * @param {number} mostBytes
 */
function inflate(packed, mostBytes) {
  const input = new BitReader(packed);
  /** @type {number[]} */
  const output = [];
  const put = (/** @type {number | undefined} */ byte) => {
    if (byte === undefined) throw new Error("a copy begins before the start");
    if (output.push(byte) > mostBytes) throw new Error("it is too large");
  };

  const readStored = () => {
    input.number(-input.position & 7);
    const length = input.number(16);
    if ((length ^ input.number(16)) !== 0xffff) throw new Error("a block has two lengths");
    for (let count = 0; count < length; count += 1) put(input.number(8));
  };
  const readCoded = (/** @type {Code[]} */ [symbols, distances]) => {
    for (let symbol = input.symbol(symbols); symbol !== END_OF_BLOCK; symbol = input.symbol(symbols)) {
      if (symbol < END_OF_BLOCK) {
        put(symbol);
        continue;
      }
      const length = symbol === 285 ? 258 : readAmount(input, symbol - 257, 4) + 3;
      const distance = readAmount(input, input.symbol(distances), 2) + 1;
      for (let count = 0; count < length; count += 1) put(output[output.length - distance]);
    }
  };

  for (let isLast = false; !isLast; ) {
    isLast = input.number(1) === 1;
    const kind = input.number(2);
    if (kind === 3) throw new Error("a block is of no known kind");
    if (kind === 0) readStored();
    else readCoded(kind === 1 ? fixedCodes() : readCodes(input));
  }
  return Uint8Array.from(output);
}
