"""One-line notation for any clue and any metadata. It is written and read in this one place."""

import json
import re
from dataclasses import replace

from gridpress.model.clue import Clue, Compound, Label, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, cell_names, parse_cell
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Code, Puzzle

_LABEL = "label "
_CELL = re.compile(r"r[0-9]+c[0-9]+", re.I)
_CODE = re.compile(r"(row|col(?:umn)?) *([0-9]{1,3})", re.I)


def clue_text(clue: Clue, kind: ClueKind, puzzle: Puzzle) -> str:
    """`RULES CELLS from ORIGIN = VALUE`, without the parts that are empty or that follow."""
    words = [" + ".join(clue.rules)]
    if not _cells_follow(clue, kind, puzzle):
        words.append(cell_names(clue.cells))
    if clue.origin:
        words.append(f"from {cell_names(clue.origin)}")
    if isinstance(clue.value, Compound):
        words.append(f"= {kind.token(clue.value)}")
    elif isinstance(clue.value, Label):
        words.append(f"= {_LABEL}{json.dumps(clue.value)}")
    elif clue.value is not None:
        words.append(f"= {json.dumps(clue.value)}")
    return " ".join(filter(None, words))


def _cells_follow(clue: Clue, kind: ClueKind, puzzle: Puzzle) -> bool:
    try:
        return bool(clue.origin) and kind.normalise(replace(clue, cells=()), puzzle) == clue
    except (InputError, IndexError):
        return False


def parse_clue(text: str, kind: ClueKind) -> Clue:
    if kind.one_line:
        return Clue(kind.name, (), kind.parse(text))
    places, _, value = ("", "", text) if text.isdecimal() else text.partition("=")
    cells: list[Cell] = []
    origin: list[Cell] = []
    rules, filling = [], cells
    for word in re.findall(r"[^\s,+]+", places):
        if word.lower() == "from":
            filling = origin
        elif filling or filling is origin or _CELL.fullmatch(word):
            filling.append(parse_cell(word))
        else:
            rules.append(word)
    return Clue(kind.name, tuple(cells), _value(value.strip(), kind), tuple(rules), tuple(origin))


def _value(text: str, kind: ClueKind) -> Value:
    if not text or (text == "?" and not kind.labelled):
        return None
    if kind.labelled and text.startswith(_LABEL):
        return Label(unquoted(text.removeprefix(_LABEL).strip()))
    if re.fullmatch(r"-?[0-9]{1,12}", text):
        return int(text)
    if re.fullmatch(r"\[(\s*-?[0-9]{1,12}\s*,)*(\s*-?[0-9]{1,12})?\s*\]", text):
        return tuple(map(int, re.findall(r"-?[0-9]+", text)))
    return unquoted(text) if text.startswith('"') else kind.parse(text)


def quoted(text: str) -> str:
    """Text as typed, or as a JSON string where one bare line could not hold it."""
    if text.isprintable() and text == text.strip(' ",;') and text:
        return text
    return json.dumps(text, ensure_ascii=not text.replace("\n", "").isprintable())


def unquoted(text: str) -> str:
    try:
        return str(json.loads(text)) if text.startswith('"') else text
    except ValueError:
        return text  # such as: "Seven" revisited


def parse_codes(text: str) -> list[Code]:
    if _CODE.sub("", text).replace("and", "").strip(" ,;"):
        raise InputError(f"'{text[:30]}' is not a solution code; write it like row 2, column 5")
    return [
        Code("row" if axis.lower() == "row" else "column", int(number) - 1)
        for axis, number in _CODE.findall(text)
    ]
