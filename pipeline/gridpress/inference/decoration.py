"""The marks that mean nothing by the setter's own words: a picture, or a mere label of a line.

That a puzzle is unique without a mark is no evidence.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist

from gridpress.kinds.clues.lines import LINES
from gridpress.kinds.colours import colour_of, name_of
from gridpress.kinds.picking import role_key
from gridpress.model.grid import cell_name
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.model.sheet import Line, Mark, Role, Shape, Text, middle
from gridpress.puzzles import genre_of
from gridpress.puzzles.prose import DECORATION, Mention
from gridpress.rules.variants.lines import Mirrored

_CALLED = {
    Role.SHADING: {"shade", "highlight"},
    Role.LINE: {"line"},
    Role.WALL: {"line"},
    Role.CAGE: {"cage"},
    Role.SYMBOL: {"circle", "dot", "square", "diamond"},
}


def decoration_keys(puzzle: Puzzle, said: Sequence[Mention]) -> tuple[str, ...]:
    """As `read-as` names them."""
    labels = {*_labels(puzzle, said), *_diagonals(puzzle, said)}
    return (*_called_decoration(puzzle, said), *_keys_of(labels, puzzle))


def _called_decoration(puzzle: Puzzle, said: Sequence[Mention]) -> tuple[str, ...]:
    """To say that "the colours of the lines are cosmetic" leaves the lines their rule."""
    idle = [_of_tints(each) for each in said if each.rule == DECORATION]
    idle = [each for each in idle if each.colours or each.marks]
    ruled = [each for each in said if each.rule != DECORATION and (each.colours or each.marks)]
    looks = dict.fromkeys((m.role, name_of(colour_of(m))) for m in puzzle.unclaimed if idle)
    return tuple(
        f"{role_key(role)}@{colour}"
        for role, colour in looks
        if role in _CALLED
        if any(_speaks_of(each, role, colour) for each in idle)
        if not any(_speaks_of(each, role, colour) for each in ruled)
    )


def _of_tints(mention: Mention) -> Mention:
    """Colouring that is of no other mark is that of the cells."""
    tints = not mention.marks and re.search(r"\bcolou?r(?:ing|s|ed cells)\b", mention.sentence)
    return replace(mention, marks=("shade",)) if tints else mention


def _speaks_of(mention: Mention, role: Role, colour: str) -> bool:
    in_colour = not mention.colours or colour in mention.colours
    return in_colour and (not mention.marks or not _CALLED[role].isdisjoint(mention.marks))


def _labels(puzzle: Puzzle, said: Sequence[Mention]) -> Iterator[Mark]:
    """Letters on a line that stand for a stated rule, and the dot at a zipper's middle."""
    rules = {rule.name: rule for rule in genre_of(puzzle).variants if rule.reads is LINES}
    stated = [(rules[each.rule], each.sentence) for each in said if each.rule in rules]
    lines = [m for m in puzzle.unclaimed if isinstance(m, Line) and m.role is Role.LINE and m.cells]
    on_lines = {cell for line in lines for cell in line.cells}
    mirrored = any(isinstance(rule, Mirrored) for rule, _ in stated)
    for mark in puzzle.unclaimed if stated else ():
        if isinstance(mark, Text) and len(mark.cells) == 1 and mark.cells[0] in on_lines:
            if any(_stands_for(mark.text.strip(), *each) for each in stated):
                yield mark
        elif mirrored and isinstance(mark, Shape) and any(_marks_middle(mark, m) for m in lines):
            yield mark


def _diagonals(puzzle: Puzzle, said: Sequence[Mention]) -> Iterator[Mark]:
    """Lines right along the diagonals, where the words give a rule to those and none to lines."""
    names = {each.rule for each in said if not each.in_title}
    stated = [rule for rule in genre_of(puzzle).variants if rule.name in names]
    if any(rule.reads and rule.reads.name.endswith(LINES.name) for rule in stated):
        return
    drawn = (mark for rule in stated for mark in rule.draw(puzzle) if isinstance(mark, Line))
    n = puzzle.grid.rows
    ways = [{(r, r if (0, 0) in line.points else n - 1 - r) for r in range(n)} for line in drawn]
    lines = (m for m in puzzle.unclaimed if isinstance(m, Line) and m.role is Role.LINE)
    yield from (line for line in lines if set(line.cells) in ways)


def _stands_for(label: str, rule: Rule, sentence: str) -> bool:
    """The text gives it, as in "Renban (R)" or "GW:", or it is short for the rule's name."""
    if not (label.isalnum() and len(label) <= 4) or label.isdecimal():
        return False
    if f"({label})" in sentence or sentence.startswith(f"{label}:"):
        return True
    names = [re.split("[- ]", name.lower()) for name in (rule.name, *rule.aliases, rule.heading)]
    return len(label) > 1 and any(
        words[0].startswith(label.lower())
        or "".join(w[:1] for w in words).startswith(label.lower())
        for words in names
    )


def _marks_middle(dot: Shape, line: Line) -> bool:
    half = len(line.cells) // 2
    centre = middle((line.cells[half], line.cells[-1 - half]))
    alike = name_of(colour_of(dot)) == name_of(colour_of(line))
    return alike and dot.form == "circle" and dot.width < 0.6 and dist(dot.at, centre) < 0.1


def _keys_of(marks: set[Mark], puzzle: Puzzle) -> Iterator[str]:
    """A key picks all of a sort at a place, so a place with another such mark is left out."""
    places: dict[Role, dict[str, None]] = {}
    kept = {(m.role, m.cells[:1]) for m in puzzle.unclaimed if m not in marks} if marks else set()
    for mark in puzzle.unclaimed:
        if mark in marks and mark.cells and (mark.role, mark.cells[:1]) not in kept:
            places.setdefault(mark.role, {})[cell_name(mark.cells[0])] = None
    return (f"{role_key(role)}@{','.join(own)}" for role, own in places.items())
