"""Our rules text, with each clue described as f-puzzles shows it and not as we print it."""

from dataclasses import replace

from gridpress.formats.drawing.tagline import our_words
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles.wording import RuleText

_PIECES = {" Pieces with the same letter count as one.": ""}  # the site letters none

_LOOKS = {
    "palindrome": "grey line",
    "double-arrow": "red line",
    "slow-thermometer": "orange thermometer",
    "renban": "purple line",
    "whispers": "green line",
    "dutch-whispers": "orange line",
    "region-sum": "blue line",
    "entropic": "peach line",
    "modular": "teal line",
    "nabner": "khaki line",
    "zipper": "lavender line",
}
"""The colours are those of `table.KEYS`."""

PHRASES = {
    "killer": _PIECES,
    "extra-region": {"shaded, outlined area": "shaded area", **_PIECES},
    "clone": {
        "Shaded cells with matching labels, such as A1 and a1, hold the same digit": (
            "Shaded areas of the same shape hold the same digits in the same places"
        )
    },
    "candidates": {" at its foot": ""},
    "between": {"pale line": "grey line"},
    "column-indexer": {"marked C": "outlined in red"},
    "row-indexer": {"marked R": "outlined in green"},
    "box-indexer": {"marked B": "outlined in blue"},
}
"""By rule, what stands for each other printed phrase."""


def site_words(puzzle: Puzzle) -> str:
    return our_words(replace(puzzle, codes=()), _LOOKS, _as_shown)


def _as_shown(item: RuleText) -> RuleText:
    for printed, shown in PHRASES.get(item.name, {}).items():
        item = replace(item, text=item.text.replace(printed, shown))
    return item
