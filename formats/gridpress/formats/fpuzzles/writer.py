"""A sudoku as f-puzzles JSON.

What has no key is only drawn and described. The rules text then names it as unread, so that
the link is never proved as a puzzle that it is not.
"""

import json
from collections.abc import Iterator
from dataclasses import replace

from gridpress.formats.base import SUDOKU
from gridpress.formats.drawing.tagline import rules_text
from gridpress.formats.fpuzzles import as_cosmetics, board
from gridpress.formats.fpuzzles.details import ABOUT
from gridpress.formats.fpuzzles.table import CANDIDATES, FLAGS, KEYS, NEGATIVES, Look
from gridpress.formats.fpuzzles.wording import site_words
from gridpress.formats.sudoku_sites.data import Item
from gridpress.formats.unconfirmed import unconfirmed_in
from gridpress.kinds.clues.variants.areas import CAGES
from gridpress.kinds.clues.variants.borders import ANTI_QUADRUPLES, GREY_DOTS, QUADRUPLES
from gridpress.kinds.clues.variants.circles import CIRCLES
from gridpress.kinds.clues.variants.squares import MAGIC_SQUARES
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.notices import advised
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Fill
from gridpress.puzzles import genre_of

_BY_RULE = {key.rule: name for name, key in KEYS.items()}
_DRAWN_AS_PRINTED = CAGES, CIRCLES, GREY_DOTS, QUADRUPLES, ANTI_QUADRUPLES, MAGIC_SQUARES
_PLAIN = Look("", "#A0A0A0")


def encode(puzzle: Puzzle) -> str:
    if puzzle.genre != SUDOKU:
        raise InputError(advised("an f-puzzles link can hold only a sudoku", "try --to penpa"))
    marks = [*puzzle.decoration, *puzzle.unclaimed]
    fills = [mark for mark in marks if isinstance(mark, Fill)]
    data: Item = {"size": puzzle.grid.rows, "grid": board.written(puzzle, fills)}
    data |= {name: True for name, rule in FLAGS.items() if rule in puzzle.rules}
    if negative := [name for name, rule in NEGATIVES.items() if rule in puzzle.rules]:
        data["negative"] = negative
    if puzzle.solution:
        data["solution"] = puzzle.solution[: len(puzzle.grid.cells)]  # the digits

    drawn = list(as_cosmetics.of_marks([mark for mark in marks if not isinstance(mark, Fill)]))
    for name, item in (
        *(each for c in puzzle.clues for each in _items(c, puzzle)),
        *filter(None, drawn),
    ):
        data.setdefault(name, []).append(item)

    keyless = [rule for rule in puzzle.rules if rule not in (*FLAGS.values(), *NEGATIVES.values())]
    keyless += [
        rule for clue in puzzle.clues for rule in clue.rules if not _fits(rule, clue, puzzle)
    ]
    unread = [f"the rule {rule}, which f-puzzles has no key for" for rule in dict.fromkeys(keyless)]
    if puzzle.unclaimed and None in drawn:
        unread.append("marks that f-puzzles cannot draw")
    about = replace(puzzle.about, prose=_rules_text(puzzle, unread))
    details = {key: text for key, field in ABOUT.items() if (text := getattr(about, field))}
    return json.dumps(data | details, ensure_ascii=False, separators=(",", ":"))


def _fits(rule: str, clue: Clue, puzzle: Puzzle) -> bool:
    if any(own.name == rule for own in puzzle.defined):
        return False
    if rule not in _BY_RULE:
        return rule == CANDIDATES
    return clue.value is None or bool(KEYS[_BY_RULE[rule]].value)


def _items(clue: Clue, puzzle: Puzzle) -> Iterator[tuple[str, Item]]:
    fitting = [rule for rule in clue.rules if _fits(rule, clue, puzzle)]
    kind = genre_of(puzzle).kinds[clue.kind]
    if clue.rules and not fitting and kind in _DRAWN_AS_PRINTED:
        marks = [mark for mark in kind.draw([clue], puzzle) if not isinstance(mark, Fill)]
        yield from filter(None, as_cosmetics.of_marks(marks))
    elif clue.rules and not fitting:
        yield from as_cosmetics.of_clue(clue, Look("") if clue.origin else _PLAIN)
    for below, name in enumerate(_BY_RULE[rule] for rule in fitting if rule in _BY_RULE):
        key = KEYS[name]
        item = key.layout.write(clue)
        if key.value == "digits":
            item[key.value_field] = clue.value or []
        elif clue.value is not None:
            item[key.value_field] = str(clue.value)
        yield name, item
        if key.look:
            for cosmetic, twin in as_cosmetics.of_clue(clue, key.look, below):
                yield cosmetic, twin | {"fromConstraint": key.look.tag}


def _rules_text(puzzle: Puzzle, unread: list[str]) -> str:
    """The keys give the meaning, so the tag line holds only what is decoration or unread."""
    puzzle = replace(puzzle, codes=(), assumed=unconfirmed_in(puzzle)[1:])
    about = replace(puzzle.about, prose=puzzle.about.prose or site_words(puzzle))
    return rules_text(replace(puzzle, genre=None, about=about, unknown=(*puzzle.unknown, *unread)))
