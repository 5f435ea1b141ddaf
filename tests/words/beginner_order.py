"""Compares the order of the beginner words with how common they are, and fails if it is far off.

The measure is Spearman's rank correlation with wordfreq. It should not be 1: a first course
teaches "hello" and "Tuesday" early, and wordfreq counts each form of a verb by itself.
"""

import sys
from pathlib import Path
from statistics import correlation, mean

from wordfreq import zipf_frequency

import entries

FLOOR = 0.55


def ranks(values: list[float]) -> list[float]:
    """Equal values share the mean of their places."""
    places: dict[float, list[int]] = {}
    for place, value in enumerate(sorted(values)):
        places.setdefault(value, []).append(place)
    return [mean(places[value]) for value in values]


def measure(folder: Path) -> float:
    code = folder.name
    rows = entries.rows(folder.parent / "beginner-order.txt")
    order = {key: place for place, (key,) in enumerate(rows)}
    beginners = [entry for entry in entries.load(folder) if entry.vocabulary == "beginner"]
    ours = ranks([order[entry.key] for entry in beginners])
    theirs = ranks([-zipf_frequency(entry.word, code) for entry in beginners])
    agreement = correlation(ours, theirs)
    print(f"{code}: the order of {len(beginners)} words has a correlation of {agreement:.2f}")
    return agreement


def main() -> None:
    folders = entries.chosen_folders(__doc__)
    far_off = [folder.name for folder in folders if measure(folder) < FLOOR]
    if far_off:
        sys.exit(f"The correlation must be at least {FLOOR} in {', '.join(far_off)}.")


if __name__ == "__main__":
    main()
