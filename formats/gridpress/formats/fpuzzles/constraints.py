"""The flags and keys of the table, read as rules and clues."""

from dataclasses import replace

from gridpress.formats.base import SUDOKU
from gridpress.formats.fpuzzles.fields import number, value_of
from gridpress.formats.fpuzzles.table import FLAGS, KEYS, NEGATIVES, RuleKey
from gridpress.formats.sudoku_sites.data import (
    Gathered,
    Item,
    absent,
    inside,
    items,
    listed,
    shown,
)
from gridpress.kinds.picking import FOG
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_name
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Text, centre
from gridpress.puzzles import GENRES, find_rule, normalise

_STYLING = ("outlineC", "fontC", "baseC", "width")


def clue_of(rule: str, clue: Clue) -> Clue:
    """The clue as one of the kind that this rule reads."""
    kind = find_rule(GENRES[SUDOKU], rule).reads
    assert kind is not None, f"the table gives clues to {rule}"
    return replace(clue, kind=kind.name, rules=(rule,))


def read_flags(data: Item, found: Gathered) -> None:
    for name, rule in FLAGS.items():
        if data.get(name) is True:
            found.rules.append(rule)
        elif not absent(data.get(name)):
            raise InputError(f"'{name}' should be true or false, not {shown(data[name])}")
    with inside("negative"):
        for name in map(str, listed(data.get("negative"))):
            if name in NEGATIVES:
                found.rules.append(NEGATIVES[name])
            else:
                fact = f"the negative constraint {shown(name)}"
                found.unknown.append(FOG if name == "foglight" else fact)


def read_keys(data: Item, board: Puzzle, found: Gathered) -> None:
    """`board` has only the regions, against which each clue is checked."""
    for name, key in KEYS.items():
        with inside(name):
            for item in items(data.get(name)):
                known = (*key.layout.fields, *_STYLING, key.value and key.value_field)
                found.unknown += [
                    f"the field {shown(field)} in '{name}'"
                    for field, value in item.items()
                    if field not in known and not absent(value)
                ]
                for cells, origin in key.layout.read(item, found.grid):
                    if cells or origin:
                        clue = Clue("", cells, _value(key, item), origin=origin)
                        _add(name, clue_of(key.rule, clue), board, found)
                    elif value := _value(key, item):
                        found.unknown.append(f"the {shown(value)} in '{name}', which has no cells")


def _value(key: RuleKey, item: Item) -> Value:
    if key.value == "digits":
        return tuple(map(number, listed(item.get(key.value_field))))
    value = value_of(item.get(key.value_field)) if key.value else None
    return value.upper() if key.value == "letter" and isinstance(value, str) else value


def _add(name: str, clue: Clue, board: Puzzle, found: Gathered) -> None:
    """The editor lets setters bend a key to another use. That is no reason to refuse the link."""
    try:
        trial = normalise(replace(board, clues=(*board.clues, clue)))
    except InputError as error:
        found.unknown.append(f"the '{name}' at {clue.place} ({error.cause})")
        if isinstance(clue.value, str) and clue.origin:
            found.marks.append(Text(at=centre(clue.origin[0]), cells=clue.origin, text=clue.value))
        return
    found.clues.append(clue)
    labelled = any(isinstance(each.value, str) for each in trial.clues)
    if labelled and KEYS[name].value == "number" and not trial.doubts:
        place = cell_name(min(clue.origin or clue.cells))
        found.unknown.append(f"the text {shown(clue.value)} on the {clue.kind} at {place}")
