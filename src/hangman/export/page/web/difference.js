// Where an answer differs from the word that was wanted. game/difference.rs does the same.

/** @typedef {{ typed: string, wanted: string, differs: boolean }} Segment */

/**
 * Both texts in segments, with as many positions the same as can be. Capitals do not count.
 * An answer is alike if at most half of the word has to change. Otherwise it differs as a whole.
 * @param {string} typedText
 * @param {string} wantedText
 * @returns {{ isAlike: boolean, segments: Segment[] }}
 */
function differences(typedText, wantedText) {
  const [typed, wanted] = [glyphsOf(typedText), glyphsOf(wantedText)];
  // The edit distances between all that is left of each text from each position on.
  const distances = Array.from({ length: typed.length + 1 }, () => new Uint16Array(wanted.length + 1));

  /** The cheapest way on: past a position of both texts, of the wanted, or of the typed. */
  const bestStep = (/** @type {number} */ row, /** @type {number} */ column) => {
    const isSame = typed[row]?.toLowerCase() === wanted[column]?.toLowerCase();
    const steps = [
      { row: row + 1, column: column + 1, differs: !isSame },
      { row, column: column + 1, differs: true },
      { row: row + 1, column, differs: true },
    ];
    return steps
      .filter((step) => step.row <= typed.length && step.column <= wanted.length)
      .map((step) => ({ ...step, cost: Number(step.differs) + distances[step.row][step.column] }))
      .sort((a, b) => a.cost - b.cost)[0];
  };
  for (let row = typed.length; row >= 0; row -= 1) {
    for (let column = wanted.length; column >= 0; column -= 1) distances[row][column] = bestStep(row, column)?.cost ?? 0;
  }
  if (distances[0][0] > Math.ceil(wanted.length / 2)) {
    return { isAlike: false, segments: [{ typed: typedText, wanted: wantedText, differs: true }] };
  }

  /** @type {Segment[]} */
  const segments = [];
  for (let row = 0, column = 0; row < typed.length || column < wanted.length; ) {
    const step = bestStep(row, column);
    if (segments[segments.length - 1]?.differs !== step.differs) {
      segments.push({ typed: "", wanted: "", differs: step.differs });
    }
    const segment = segments[segments.length - 1];
    segment.typed += typed.slice(row, step.row).join("");
    segment.wanted += wanted.slice(column, step.column).join("");
    ({ row, column } = step);
  }
  return { isAlike: true, segments };
}
