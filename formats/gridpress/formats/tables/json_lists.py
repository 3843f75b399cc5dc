"""JSON lists of puzzles, and JSON Lines. A puzzle is a string, an array or an object."""

import json
import re
from collections.abc import Iterator
from math import isqrt

from gridpress.formats.reading.decoding import plain_signs
from gridpress.formats.tables.records import CLUES, PuzzleRow, is_puzzle, meaning_of
from gridpress.model.errors import InputError

_BETWEEN = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()
_MOST_NESTING = 4

Found = Iterator[tuple[int, object]]  # values, each with its offset in the text


def json_records(text: str) -> list[PuzzleRow]:
    """Raises InputError if the JSON is damaged."""
    records, line, counted = [], 1, 0
    try:
        for offset, value in _documents(text):
            line, counted = line + text.count("\n", counted, offset), offset
            records.append(_record(line, value))
    except json.JSONDecodeError as error:
        cause = f"the JSON is damaged on line {error.lineno}, at character {error.colno}"
        raise InputError(f"{cause}: {error.msg.lower()}") from None
    except (RecursionError, ValueError):
        raise InputError(
            "this JSON is nested too deeply, or holds too long a number; put a puzzle in quotes"
        ) from None
    return records


def _documents(text: str) -> Found:
    values = list(_members(text, 0, len(text)))
    if len(values) > 1 and _is_grid([value for _, value in values]):
        yield values[0][0], [value for _, value in values]  # a row to a line
        return
    for offset, value in values:
        yield from _puzzles(text, offset, value, 0)


def _members(text: str, at: int, end: int) -> Found:
    """The values from here to a closing bracket. An object's keys count among them."""
    while (at := _after(text, at)) < end and (text[at] not in "]}" or end == len(text)):
        value, after = _DECODER.raw_decode(text, at)
        yield at, value
        at = after


def _after(text: str, at: int) -> int:
    match = _BETWEEN.match(text, at)
    return match.end() if match else at


def _puzzles(text: str, offset: int, value: object, depth: int) -> Found:
    inside = _members(text, offset + 1, len(text) - 1)
    if depth > _MOST_NESTING or _is_grid(value) or _is_cells(value):
        yield offset, value
    elif isinstance(value, list) and not (depth and _is_row(value)):
        for at, member in inside:
            yield from _puzzles(text, at, member, depth + 1)
    elif isinstance(value, dict) and any(map(_is_collection, value.values())):
        # Such as {"genre": "hitori", "puzzles": [...]}, whose other keys hold for every puzzle.
        shared = {key: each for key, each in value.items() if not _is_collection(each)}
        for start, member in (pair for pair in inside if _is_collection(pair[1])):
            for at, one in _puzzles(text, start, member, depth + 1):
                yield at, shared | (one if isinstance(one, dict) else {"puzzle": one})
    else:
        yield offset, value


def _is_cell(value: object) -> bool:
    return not isinstance(value, list | dict) and len(str(value)) < 8


def _is_cells(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(map(_is_cell, value))


def _is_grid(value: object) -> bool:
    """Whether this is a list of rows, as against a list of whole puzzles."""
    if not isinstance(value, list) or len(value) < 2:
        return False
    if all(isinstance(row, str) for row in value):
        return len(set(map(len, value))) == 1 and not any(map(is_puzzle, value))
    return all(_is_cells(row) and len(row) not in (81, 256) for row in value)


def _is_row(value: list[object]) -> bool:
    """Such as a puzzle and its solution, in a list of such pairs."""
    return len(value) < 4 and not any(isinstance(each, list | dict) for each in value)


def _is_collection(value: object) -> bool:
    if not isinstance(value, list) or _is_grid(value) or _is_cells(value):
        return False
    return any(
        _is_grid(each)
        or (isinstance(each, str) and is_puzzle(each))
        or (isinstance(each, dict) and {"puzzle", "url"} & set(map(meaning_of, each)))
        for each in value[:20]
    )


def _record(line: int, value: object) -> PuzzleRow:
    if isinstance(value, dict):
        cells = [(key, _text(key, each)) for key, each in value.items()]
        # Nested data under an unknown key may well be clues.
        nested = [k for k, v in value.items() if v and isinstance(v, list | dict)]
        doubts = [k for k in nested if not meaning_of(k) and not is_puzzle(_text(k, value[k]))]
        doubts = [key for key in doubts if re.search(r"[0-9]", _text(key, value[key]))]
        cells = [(CLUES, f"{k}: {text}") if k in doubts else (k, text) for k, text in cells]
    elif isinstance(value, list) and not (_is_grid(value) or _is_cells(value)):
        cells = [("", _text("", each)) for each in value]
    else:
        cells = [("puzzle", _text("puzzle", value))]
    return PuzzleRow(line, [(key, cell) for key, cell in cells if cell])


def _text(key: str, value: object) -> str:
    if isinstance(value, list) and meaning_of(key) == "rules":
        return ", ".join(map(str, value))
    if isinstance(value, list) and _is_cells(value) and isqrt(len(value)) ** 2 == len(value) > 9:
        side = isqrt(len(value))
        value = [value[at : at + side] for at in range(0, len(value), side)]
    if isinstance(value, list) and _is_grid(value):
        rows = (row if isinstance(row, str) else " ".join(map(_cell, row)) for row in value)
        return plain_signs("\n".join(rows))
    if isinstance(value, str):
        return plain_signs(value.encode(errors="replace").decode()).strip()
    return "" if value in (None, [], {}) else json.dumps(value)


def _cell(value: object) -> str:
    whole = isinstance(value, float) and value.is_integer()
    return "." if value is None else str(value).removesuffix(".0" if whole else "").strip() or "."
