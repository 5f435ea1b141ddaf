"""Lists the beginner clues that use a harder word, and fails if a tenth of them do.

A word is harder if it has four letters or more, is no form of a beginner word, and is below 4.5
on wordfreq's Zipf scale. The lemmatiser simplemma says what a word is a form of.
"""

import re
import sys
from pathlib import Path

from simplemma import lemmatize
from wordfreq import zipf_frequency

import entries

SHORTEST_HARD_WORD = 4
COMMON_ZIPF = 4.5
FAILING_SHARE = 0.10

WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
# What an apostrophe joins to a word: l'eau, jusqu'ici, dell'acqua, un'ora, bird's.
ATTACHED = re.compile(
    r"^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|(?:a|da|de|ne|que|su)ll|un|quest)'|'s$", re.IGNORECASE
)
# The end of an infinitive, and that of its reflexive: "lavas" is a form of "lavarse" too.
REFLEXIVES = {"es": ("r", "rse"), "it": ("re", "rsi"), "pt": ("r", "r-se")}


def words_of(text: str) -> list[str]:
    return [ATTACHED.sub("", word) for word in WORD.findall(text)]


def base_forms(word: str, code: str) -> set[str]:
    # A capital may be a German noun's, or only the sentence's.
    forms = {word, lemmatize(word, code), lemmatize(word.lower(), code)}
    if code in REFLEXIVES:
        plain, reflexive = REFLEXIVES[code]
        forms |= {form.removesuffix(plain) + reflexive for form in forms if form.endswith(plain)}
    return {form.lower() for form in forms}


def is_harder(word: str, code: str, beginner_words: set[str]) -> bool:
    return (
        len(word) >= SHORTEST_HARD_WORD
        and base_forms(word, code).isdisjoint(beginner_words)
        and zipf_frequency(word, code) < COMMON_ZIPF
    )


def measure(folder: Path) -> float:
    """Prints each clue that has a harder word, and returns their share."""
    code = folder.name
    beginners = [entry for entry in entries.load(folder) if entry.vocabulary == "beginner"]
    beginner_words = {entry.word.lower() for entry in beginners}
    hard_clues = 0
    for entry in beginners:
        harder = [word for word in words_of(entry.clue) if is_harder(word, code, beginner_words)]
        if harder:
            hard_clues += 1
            print(f"{code}\t{entry.word}\t{entry.clue}\t{' '.join(harder)}")
    share = hard_clues / len(beginners)
    print(f"{code}: {hard_clues} of {len(beginners)} beginner clues ({share:.1%}) are harder")
    return share


def main() -> None:
    folders = entries.chosen_folders(__doc__)
    too_hard = [folder.name for folder in folders if measure(folder) >= FAILING_SHARE]
    if too_hard:
        sys.exit(f"The share must be under {FAILING_SHARE:.0%} in {', '.join(too_hard)}.")


if __name__ == "__main__":
    main()
