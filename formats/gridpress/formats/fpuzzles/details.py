"""What a link says about its puzzle: title, author, rules text and stored solution."""

import re

from gridpress.formats.fpuzzles.board import Board
from gridpress.formats.fpuzzles.fields import value_of
from gridpress.formats.sudoku_sites.data import Gathered, Item, absent, inside, items, shown
from gridpress.kinds.picking import FOG
from gridpress.model.puzzle import About, Solution

ABOUT = {"title": "title", "author": "author", "ruleset": "prose", "source": "url"}
_IN_CAGES = {name: name for name in (*ABOUT, "solution")} | {"rules": "ruleset"}
_MESSAGES = ("msgcorrect", "msgincorrect", "msgvalid", "msginvalid", "msgunknown")
_FOG_CAGES = ("FOW", "FOGLIGHT")
_NAMED = re.compile(r"\s*([A-Za-z]\w*):\s*(.*)", re.DOTALL)


def lifted(data: Item, found: Gathered) -> Item:
    """The data without the cages that are no cages, and with their details under their own keys."""
    data = dict(data)
    for key in ("cage", "killercage"):
        with inside(key):
            data[key] = [cage for cage in items(data.get(key)) if not _lift(cage, data, found)]
    return data


def _lift(cage: Item, data: Item, found: Gathered) -> bool:
    value = str(cage.get("value"))
    match = _NAMED.fullmatch(value)
    name = match[1].lower() if match else ""
    if value.strip().upper() in _FOG_CAGES:
        found.unknown.append(FOG)
    elif match and (key := _IN_CAGES.get(name)):
        if absent(data.get(key)):
            data[key] = match[2]
        elif key == "ruleset" and match[2] not in str(data[key]):
            data[key] = f"{data[key]}\n{match[2]}"
    elif name not in _MESSAGES:
        if not absent(cage.get("cells")):
            return False
        if not absent(cage.get("value")):
            found.unknown.append(f"the setting {shown(value)}")
    return True


def about_of(data: Item) -> About:
    texts = {field: data.get(key) for key, field in ABOUT.items()}
    return About(**{f: str(text).strip() or None for f, text in texts.items() if not absent(text)})


def solution_of(data: Item, board: Board, found: Gathered) -> Solution | None:
    """The `solution`; failing that, the grid, if the setter left every digit entered."""
    stored = data.get("solution")
    if isinstance(stored, str | int) and not absent(stored):
        text = str(stored).strip()
        stored = re.split(r"[\s,]+", text) if "," in text else list("".join(text.split()))
    solution = None
    if not absent(stored):
        values = [*map(value_of, stored if isinstance(stored, list) else [None])]
        if set(values) != {0} and (solution := _whole(values, board)) is None:
            found.remarks.append("its stored solution is not a whole grid of digits; ignored")
    values = [value_of(item.get("value")) for item in board.values()]
    given = (item.get("given") is True for item in board.values())
    if any(value is not None and not fixed for value, fixed in zip(values, given, strict=True)):
        entered = _whole(values, board)
        if entered is None:
            found.remarks.append("digits that were entered, but not given, were ignored")
        elif solution not in (None, entered):
            found.remarks.append("its entered digits differ from its stored solution; ignored")
        return solution or entered
    return solution


def _whole(values: list[int | str | None], board: Board) -> Solution | None:
    digits = tuple(value for value in values if isinstance(value, int))
    return digits if len(digits) == len(values) == len(board) else None
