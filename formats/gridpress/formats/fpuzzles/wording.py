"""Our rules text, with each clue described as f-puzzles shows it and not as we print it."""

from dataclasses import replace

from gridpress.formats.drawing.tagline import our_words
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles.wording import RuleText

_PIECES = {" Pieces with the same letter count as one.": ""}  # the site letters none

PHRASES = {
    "killer": _PIECES,
    "extra-region": {"shaded, outlined area": "shaded area", **_PIECES},
    "clone": {
        "Shaded cells with matching labels, such as A1 and a1, hold the same digit": (
            "Shaded areas of the same shape hold the same digits in the same places"
        )
    },
    "candidates": {" at its foot": ""},
    "palindrome": {"thin line": "grey line"},
    "between": {"pale line": "grey line"},
    "double-arrow": {"thin line": "red line"},
    "slow-thermometer": {"a beaded": "an orange"},
    "renban": {"broad line": "purple line"},
    "whispers": {"line of broad dashes": "green line"},
    "dutch-whispers": {"a line of double dashes": "an orange line"},
    "region-sum": {"line of large dots": "blue line"},
    "entropic": {"dash-and-dot line": "peach line"},
    "modular": {"line of small dots": "teal line"},
    "nabner": {"line of thin dashes": "khaki line"},
    "zipper": {"ribbed line": "lavender line"},
    "column-indexer": {"marked C": "outlined in red"},
    "row-indexer": {"marked R": "outlined in green"},
    "box-indexer": {"marked B": "outlined in blue"},
}
"""By rule, what stands for each printed phrase. The colours are those of `table.KEYS`."""


def site_words(puzzle: Puzzle) -> str:
    return our_words(replace(puzzle, codes=()), _as_shown)


def _as_shown(item: RuleText) -> RuleText:
    for printed, shown in PHRASES.get(item.name, {}).items():
        item = replace(item, text=item.text.replace(printed, shown))
    return item
