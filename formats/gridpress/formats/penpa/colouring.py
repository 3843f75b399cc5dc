"""Penpa+ has none of our printed patterns, so there colours tell rules apart, and the text too."""

from collections.abc import Mapping
from dataclasses import replace

from gridpress.formats.drawing.tagline import our_words
from gridpress.kinds.clues.lines import LINES
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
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

_SORTS = ("line", "arrow", "thermometer", "circle")


def _sort(rule: Rule) -> str:
    """What its marks are called, whatever their pattern. A double arrow is drawn as a line."""
    kind = rule.reads.name if rule.reads else ""
    return kind if kind in _SORTS else "line"


def _colours(puzzle: Puzzle) -> dict[tuple[str, ...], str]:
    """For the rules of each clue. Customary colours are given out first."""
    rules = {rule.name: rule for rule in variants_of(puzzle)} if puzzle.genre else {}
    sorts = {name: _sort(rule) for name, rule in rules.items() if rule.look}
    sorts |= {rule.name: "line" for rule in puzzle.defined if rule.reads is LINES}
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
        return {clue: ink for clue, sort, ink in coloured if sort in (*_SORTS, "dot")}
    colours = _colours(puzzle)
    return {clue: INKS[colours[clue.rules]] for clue in puzzle.clues if clue.rules in colours}


def words_in_colour(puzzle: Puzzle) -> str:
    colours: dict[str, list[str]] = {}
    for names, colour in _colours(puzzle).items():
        for name in names:
            colours.setdefault(name, []).append(colour)
    said = {name: " or ".join(own) for name, own in colours.items()}
    rules = variants_of(puzzle) if said else ()
    looks = {rule.name: f"{said[rule.name]} {_sort(rule)}" for rule in rules if rule.name in said}
    own = {rule.name for rule in puzzle.defined}.intersection(said)

    def shown(item: RuleText) -> RuleText:
        more = f" These lines are {said[item.name]}." if item.name in own else ""
        return replace(item, text=item.text + more)

    return our_words(puzzle, looks, shown)
