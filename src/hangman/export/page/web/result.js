// A pupil's result as text, which a person can read and so can `hangman results`.
// Its values stand in square brackets, in a fixed order. All around them is wording.

/** What e-mail and editors add, drop or change. The result's checksum leaves it out. */
const UNCHECKED = /[^0-9A-Za-z[\]();%/\u00c0-\u{10ffff}]|[\u2000-\u206f\u3000\ufeff]|[\ufe00-\ufe0f]/gu;

/** @param {string} text The usual CRC-32 of its UTF-8, as eight hex digits. */
function checksum(text) {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit += 1) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

/**
 * @param {string} text
 * @param {RegExp} signs
 */
function escaped(text, signs) {
  const code = (/** @type {string} */ sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return text.normalize().replace(/\s+/g, " ").trim().replace(signs, code);
}

/**
 * @param {Register} register
 * @param {Progress} progress
 */
function resultText(register, progress) {
  const { firstMarks, misspellings, practice } = progress;
  const plain = (/** @type {string} */ text) => escaped(text, /[%[\]>|"]/g);
  const listed = (/** @type {string} */ text) => escaped(text, /[%[\]>|";()]/g);
  /** @type {(name: string, value: string | number) => string} */
  const field = (name, value) => sentence(name, { text: `[${value}]` });
  /** @type {(word: string, index: number) => string} */
  const entry = (word, index) => {
    const wrong = misspellings[index]?.map(listed).join("; ");
    return wrong ? `${listed(word)} (${wrong})` : listed(word);
  };
  const entries = register.words.map(entry);
  const list = (/** @type {string} */ mark) => entries.filter((_, index) => firstMarks[index] === mark).join("; ");
  const scoreLine = (/** @type {Score} */ { attempt, unaided, helped, missed }) => {
    const counts = [field("countUnaided", unaided), field("countHelped", helped), field("countMissed", missed)];
    return sentence("attempt", { attempt, text: counts.join(", ") });
  };
  const scores = scoresOf(progress);

  const lines = [
    `[hangman 1/${register.id}/${progress.id}]`,
    field("resultTitle", plain(register.title)),
    field("resultName", plain(progress.name)),
    field("resultUnaided", list(UNAIDED)),
    field("resultHelped", list(HELPED)),
    field("missed", list(MISSED)),
    // Only their number: the words would be the answers to come.
    field("resultWaiting", countOf(firstMarks, WAITING)),
    ...(scores.length > 0 ? scores : [scoreOf(progress)]).map(scoreLine),
  ];
  if (practice && !practice.includes(WAITING)) {
    const played = practice.length - countOf(practice, LEFT_OUT);
    lines.push(sentence("practiceScore", { won: countOf(practice, UNAIDED), played }));
  }
  const text = lines.join("\n");
  return `${text}\n[/hangman ${checksum(text.normalize("NFD").replace(UNCHECKED, ""))}]`;
}
