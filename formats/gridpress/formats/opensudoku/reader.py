"""Games from a collection (file version 1) or from the app's export of folders (2 and 3)."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gridpress.formats.opensudoku.markup import ABOUT, UNTITLED, Element, parse
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.regions import REGIONS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import About, Puzzle
from gridpress.puzzles import normalise

GRID = Grid.of(9, 9)
_PLAY = {"created", "state", "time", "last_played", "command_stack", "mistake_counter"}
_RENAMED = {  # by file version 3
    "folder_name": "name",
    "folder_created": "created",
    "cells_data": "data",
    "user_note": "note",
}
_FIELDS_IN_A_CELL = {"1": 3, "2": 3, "3": 3, "4": 4, "5": 5}  # by the version of a saved game


def read_all(text: str) -> Iterator[tuple[int, Puzzle | InputError]]:
    root = parse(text)
    if not re.fullmatch("opensudoku2?", _name(root)):
        raise InputError(f"this XML holds <{_name(root)[:40]}>, not <opensudoku>")
    for element in root.iter():
        for new in _RENAMED.keys() & element.attrib:
            if _RENAMED[new] not in element.attrib:
                element.set(_RENAMED[new], element.attrib.pop(new))
    yield from _games(root, {}, _strange(root, {"version"}))


def _games(
    parent: Element, heading: dict[str, str], unknown: list[str]
) -> Iterator[tuple[int, Puzzle | InputError]]:
    keys = {key.lower(): key for key in (*ABOUT, "source")}
    heading, unknown = dict(heading), list(unknown)
    for child in parent:
        if (name := _name(child)) in keys and not len(child):
            heading[keys[name]] = child.text or ""
        elif name not in ("game", "folder"):
            unknown.append(f"the element <{name[:40]}>")
    for child in parent:
        line = child.sourceline if isinstance(child.sourceline, int) else 1
        if _name(child) == "folder":
            inner = heading | {"name": child.get("name", "")}
            yield from _games(child, inner, unknown + _strange(child, {"name", "created"}))
        elif _name(child) == "game":
            try:
                yield line, _game(child, heading, unknown)
            except InputError as error:
                yield line, error


def _game(game: Element, heading: dict[str, str], unknown: list[str]) -> Puzzle:
    cells = _cells(game.get("data", ""))
    givens = (
        Clue(GIVENS.name, (cell,), digit)
        for cell, (digit, given) in zip(GRID.cells, cells, strict=True)
        if digit and given
    )
    entered = any(digit and not given for digit, given in cells)
    answer = _cells(game.get("solution", "")) if game.get("solution") else cells if entered else []
    digits = tuple(digit for digit, _ in answer)
    strange = _strange(game, {"data", "solution", "variant", "note", *ABOUT.values(), *_PLAY})
    strange += [f"the element <{_name(child)[:40]}>" for child in game]
    if variant := game.get("variant"):
        strange.append(variant)
    puzzle = Puzzle("sudoku", GRID, (*givens, *REGIONS.usual(GRID)), about=_about(game, heading))
    if all(digits):
        puzzle = replace(puzzle, solution=digits or None)
    else:
        puzzle = replace(puzzle, remarks=("the unfinished answer in this game was left out",))
    return normalise(replace(puzzle, unknown=tuple(dict.fromkeys(unknown + strange))))


def _cells(data: str) -> list[tuple[int, bool]]:
    """Each cell's digit or 0, and whether it is the setter's, as against the player's."""
    saved = re.match(r"\s*version:\s*([0-9]+)(?:\s|\\n)+", data)
    if not saved:
        digits = "".join(data.split()).replace(".", "0")
        if stray := re.search("[^0-9]", digits):
            raise InputError(f"{stray[0]!r} is not a digit; write 0 for an empty cell")
        if len(digits) != len(GRID.cells):
            raise InputError(f"this game has {len(digits)} cells, but needs {len(GRID.cells)}")
        return [(int(digit), True) for digit in digits]
    width = _FIELDS_IN_A_CELL.get(saved[1])
    if not width:
        raise InputError(f"this game was saved in version {saved[1][:9]}; gridpress reads 1 to 5")
    fields = re.findall(r"[^|\s]+", data[saved.end() :])  # version 2 doubles some bars
    digits, editable = "".join(fields[::width]), "".join(fields[width - 1 :: width])
    whole = len(fields) == width * len(GRID.cells)
    if not (whole and re.fullmatch("[0-9]{81}", digits) and re.fullmatch("[01]{81}", editable)):
        raise InputError("this saved game is damaged or cut short; export it again")
    return [(int(digit), flag == "0") for digit, flag in zip(digits, editable, strict=True)]


def _about(game: Element, heading: dict[str, str]) -> About:
    texts = {field: game.get(field, heading.get(key, "")).strip() for key, field in ABOUT.items()}
    if heading.get("name") == UNTITLED:
        texts["title"] = game.get("title", "")
    source = heading.get("source", "").strip()
    notes = texts["notes"], game.get("note", "").strip(), source and f"Source: {source}"
    texts["notes"] = "\n".join(filter(None, notes))
    return About(**{field: text for field, text in texts.items() if text})


def _strange(element: Element, known: set[str]) -> list[str]:
    names = map(str, element.attrib)
    return [f"the attribute '{name[:40]}'" for name in names if name not in known]


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2].lower()
