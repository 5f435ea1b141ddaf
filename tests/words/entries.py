"""Reads the word files, whose format is in words/en/README.md."""

import argparse
from dataclasses import dataclass
from pathlib import Path

WORDS = Path(__file__).resolve().parents[2] / "words"
LEVELS = ["easy", "medium", "hard"]


@dataclass(frozen=True)
class Entry:
    word: str
    topic: str
    clue: str
    vocabulary: str
    article: str = ""
    english: str = ""

    @property
    def key(self) -> str:
        return self.english or self.word


def rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]


def load(folder: Path) -> list[Entry]:
    return [Entry(*row) for level in LEVELS for row in rows(folder / f"{level}.tsv")]


def chosen_folders(description: str | None) -> list[Path]:
    """The language folders that the command line asks for, or all of them."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("codes", nargs="*", help="languages, such as es")
    parser.add_argument("--words", type=Path, default=WORDS, help="the folder of the languages")
    options = parser.parse_args()
    codes = sorted(path.name for path in options.words.iterdir() if path.is_dir())
    for code in set(options.codes) - set(codes):
        parser.error(f"{code} is not one of {', '.join(codes)}")
    return [options.words / code for code in options.codes or codes]
