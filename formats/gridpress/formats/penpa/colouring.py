"""Penpa+ has none of our printed patterns, so there colours tell rules apart, and the text too."""

import re
from collections.abc import Mapping
from dataclasses import replace

from gridpress.formats.drawing.tagline import our_words
from gridpress.kinds.clues.lines import LINES
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Colour
from gridpress.puzzles import variants_of
from gridpress.puzzles.colour_key import coloured_clues
from gridpress.puzzles.wording import RuleText

INKS: Mapping[str, Colour] = {
    "green": "#67d067", "purple": "#c08cf0", "blue": "#6cb0f5", "orange": "#ffaa50",
    "red": "#f57878", "turquoise": "#4dd6cc", "yellow": "#f0dc3c", "pink": "#ffa0d2",
    "brown": "#b08050", "grey": "#b0b0b0",
}  # fmt: skip
"""Pale enough to write over."""

PRINTED: Mapping[str, Mapping[str, str]] = {
    "line": {
        "renban": "broad line",
        "palindrome": "thin line",
        "whispers": "line of broad dashes",
        "dutch-whispers": "line of double dashes",
        "chinese-whispers": "double row of ticks",
        "region-sum": "line of large dots",
        "entropic": "dash-and-dot line",
        "modular": "line of small dots",
        "nabner": "line of thin dashes",
        "zipper": "ribbed line",
        "parity-line": "chequered line",
        "same-parity": "band with a thin white core",
        "same-difference": "double line",
        "different-difference": "triple line",
        "sum-line": "chain(?: of rings)?",
        "sequence-line": "string of beads",
        "ambiguous-thermometer": "band with white dashes",
        "unique-line": "band with white dots",
        "factor-line": "line with crossbars",
        "total-line": "outlined band",
        "product-line": "band with dark dots",
        "lunchbox": "ladder",
        "double-arrow": "thin line",
        "split-peas": "dashed line",
    },
    "arrow": {
        "average-arrow": "dashed arrow",
        "product-arrow": "dotted arrow",
        "variety-arrow": "arrow of dashes and double dots",
        "value-indexing": "dash-and-dot arrow",
    },
    "thermometer": {"slow-thermometer": "beaded thermometer"},
    "circle": {
        "distinct-circles": "dashed circle",
        "neighbour-sum": "heavy circle",
        "odd-neighbours": "broad grey ring",
        "odd-in-box": "broad pale ring",
        "shaded-around": "dotted circle",
        "colour-seen": "broken circle",
        "region-seen": "dash-and-dot circle",
        "region-count": "grey dotted circle",
        "regions-near": "pale broken circle",
    },
}
"""For each sort of mark, the words in a rule's text that describe its print. Others stay plain."""

_SORTS = {rule: sort for sort, rules in PRINTED.items() for rule in rules}


def _colours(puzzle: Puzzle) -> dict[tuple[str, ...], str]:
    """For the rules of each clue. Customary colours are given out first."""
    rules = {rule.name: rule for rule in variants_of(puzzle)} if puzzle.genre else {}
    sorts = _SORTS | {rule.name: "line" for rule in puzzle.defined if rule.reads is LINES}
    used = sorted({clue.rules for clue in puzzle.clues if clue.rules})
    wanted = {each: sorts[name] for each in used for name in each if name in sorts}
    plain = (rules[each[0]].reads for each in used if each not in wanted)
    taken = {("line", "grey") for kind in plain if kind and kind.name.endswith("line")}
    colours: dict[tuple[str, ...], str] = {}
    for each in sorted(wanted, key=lambda names: not rules[names[0]].colours):
        choices = (*rules[each[0]].colours, *INKS)
        colours[each] = next((c for c in choices if (wanted[each], c) not in taken), "grey")
        taken.add((wanted[each], colours[each]))
    return colours


def inks_of(puzzle: Puzzle) -> dict[Clue, Colour]:
    """A setter's own text speaks of the setter's colours."""
    if puzzle.about.prose and puzzle.drawn and puzzle.genre:
        coloured = coloured_clues(puzzle)
        return {clue: ink for clue, sort, ink in coloured if sort in (*PRINTED, "dot")}
    colours = _colours(puzzle)
    return {clue: INKS[colours[clue.rules]] for clue in puzzle.clues if clue.rules in colours}


def words_in_colour(puzzle: Puzzle) -> str:
    colours, own = _colours(puzzle), {rule.name for rule in puzzle.defined}

    def shown(item: RuleText) -> RuleText:
        if not (colour := " or ".join(c for names, c in colours.items() if item.name in names)):
            return item
        if item.name in own:
            return replace(item, text=f"{item.text} These lines are {colour}.")
        sort = _SORTS[item.name]
        text = re.sub(PRINTED[sort][item.name], f"{colour} {sort}", item.text)
        article = r"\1n" if colour.startswith("orange") else r"\1"
        return replace(item, text=re.sub(rf"\b([Aa])n?(?= {colour} )", article, text))

    return our_words(puzzle, shown)
