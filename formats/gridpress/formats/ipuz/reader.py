"""ipuz JSON as a normalised sudoku. A field that is not understood bars the proof."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from gridpress.formats.base import SUDOKU
from gridpress.formats.ipuz import cells, details, groups
from gridpress.formats.sudoku_sites.data import Gathered, Item, absent, inside, listed, shown
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import normalise

_BETWEEN = re.compile(r"(?:[\s\[\],);]+|ipuz\s*\()*")  # the old wrapper, or a list's punctuation
_KIND = re.compile(r"https?://(?:www\.)?ipuz\.org/([\w/]+?)/?(?:#([0-9]+))?")
_VARIANTS = (
    *("wordoku", "latinsquare", "diagonalsudoku"),
    *("hypersudoku", "jigsawsudoku", "killersudoku"),
)
_NOT_KEPT = ("copyright", "publisher", "publication", "editor", "explanation", "annotation")
_KNOWN = {
    *("version", "kind", "dimensions", "charset", "empty", "block", "styles"),
    *("puzzle", "solution", "boxes", "zones", "cages", "cageborder"),
    *("saved", "checksum", "volatile", "uniqueid", "origin", "displaycharset", "showoperators"),
    *("org.libipuz:license", "org.libipuz:locale", *details.FIELDS, *_NOT_KEPT),
}


def read_all(text: str) -> Iterator[tuple[int, Puzzle | InputError]]:
    """The format has one puzzle to a file, but files get joined and listed."""
    decoder, at, line = json.JSONDecoder(object_pairs_hook=_object, parse_float=_number), 0, 1
    while (between := _BETWEEN.match(text, at)) and (start := between.end()) < len(text):
        line += text.count("\n", at, start)
        try:
            data, at = _decoded(decoder, text, start)
        except InputError as error:
            yield line, error
            return
        try:
            yield line, _puzzle(data)
        except InputError as error:
            yield line, error
        line += text.count("\n", start, at)


def _decoded(decoder: json.JSONDecoder, text: str, start: int) -> tuple[Item, int]:
    try:
        data, end = decoder.raw_decode(text, start)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"this ipuz JSON is damaged at {where}: {error.msg}") from None
    except InputError:
        raise
    except (ValueError, RecursionError):
        raise InputError("this ipuz JSON is nested too deeply, or has a huge number") from None
    if not isinstance(data, dict):
        raise InputError(f"{shown(data)} is not an ipuz puzzle, which is a JSON object")
    return data, end


def _number(text: str) -> float:
    """Some programs write 2 as 2.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _object(pairs: list[tuple[str, Any]]) -> Item:
    """Of two equal keys JSON keeps the last, which could drop clues."""
    if len(item := dict(pairs)) < len(pairs):
        ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"the field {shown(twice)} is given twice; keep one")
    return item


def _puzzle(data: Item) -> Puzzle:
    kinds, strange = _kinds(data)
    found = Gathered(grid := cells.grid_of(data), unknown=strange)
    if grid.rows > len(cells.CHARSET):
        raise InputError(f"a sudoku has at most {len(cells.CHARSET)} rows, not {grid.rows}")
    symbols = cells.CellSymbols(data, grid.rows)
    with inside("puzzle"):
        bars = cells.read_givens(data, symbols, found)
    with inside("solution"):
        solution = cells.solution_of(data, symbols, found)
    zones, cages = groups.groups_of(data, found)
    groups.read_zones(groups.read_regions(data, kinds, bars, zones, found), kinds, found)
    groups.read_cages(cages, "killersudoku" in kinds or data.get("cageborder") == "dashed", found)
    if "killersudoku" in kinds and not cages:
        found.unknown.append("the killer's cages, which the file does not list")
    if not symbols.numeric:
        found.remarks.append(f"the symbols {symbols.charset} were read as 1 to {grid.rows}")
        found.unknown += ["what the symbols count for in a cage's sum"] if cages else []
    others = (key for key, value in data.items() if key not in _KNOWN and not absent(value))
    found.unknown += [f"the field {shown(key)}" for key in others]
    if dropped := [key for key in _NOT_KEPT if data.get(key)]:
        found.remarks.append(f"gridpress does not keep the file's {', '.join(dropped)}")
    puzzle = Puzzle(
        SUDOKU,
        grid,
        tuple(found.clues),
        tuple(found.rules),
        details.about_of(data),
        solution=solution,
        unknown=tuple(dict.fromkeys(found.unknown)),
        remarks=tuple(found.remarks),
    )
    return normalise(puzzle)


def _kinds(data: Item) -> tuple[list[str], list[str]]:
    """The variants that the kinds name, and a phrase for each kind that is not understood."""
    with inside("kind"):
        uris = [data["kind"]] if isinstance(data.get("kind"), str) else listed(data.get("kind"))
    sudoku, variants, strange = False, [], []
    for uri in map(str, uris):
        match = _KIND.fullmatch(uri)
        family, _, variant = (match[1] if match else "").partition("/")
        if match and (family != SUDOKU or variant == "calcudoku"):
            raise InputError(f"this ipuz puzzle's kind is {shown(match[1])}; only sudoku is read")
        sudoku |= family == SUDOKU
        if match and variant in ("", *_VARIANTS) and match[2] in (None, "1"):
            variants.append(variant)
        else:
            strange.append(f"the kind {shown(uri[-30:])}")
    if not sudoku:
        raise InputError("this ipuz file's 'kind' does not list http://ipuz.org/sudoku")
    return variants, strange
