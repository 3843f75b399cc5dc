"""A .pzl document to a puzzle. A key that we do not know bars a proof."""

from collections.abc import Iterator
from dataclasses import replace

from gridpress.formats.base import Hints
from gridpress.formats.pzl.grids import number, size_of
from gridpress.formats.pzl.parts import Fields, required
from gridpress.formats.pzl.types import ABOUT, VARIANT, PzlType, type_named, types_for
from gridpress.formats.yaml.nodes import Composer, Node
from gridpress.formats.yaml.texts import Notes, with_whole_texts
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import SIDES, Grid
from gridpress.model.notices import advised
from gridpress.model.puzzle import About, Code, Puzzle
from gridpress.puzzles import normalise


class _Lettered(Composer):
    """A key of one character is a label, so its case counts: `a` and `A` are two cages."""

    twice = ""

    def spelt(self, key: str) -> str:
        return key.lower() if key[1:] else key


def read_all(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    for node in _Lettered("", 0).documents(text.replace("\xa0", " ")):
        try:
            notes: Notes = []
            puzzle = _puzzle(with_whole_texts(node, notes).fields(), hints)
            notes += _left_empty(node.fields()["puzzle"])
            remarks = (f"line {place.line}: {note}" for place, note in notes)
            yield node.line, replace(puzzle, remarks=(*puzzle.remarks, *remarks))
        except InputError as error:
            yield node.line, error


def _left_empty(node: Node) -> Iterator[tuple[Node, str]]:
    for key, part in node.value.items() if isinstance(node.value, dict) else ():
        if part.value == "":
            yield part, f"'{key[:40]}' is empty, so it gives no clue"
        yield from _left_empty(part)


def _puzzle(fields: Fields, hints: Hints) -> Puzzle:
    form, unknown = _type(fields, hints)
    board = required(fields, "puzzle")
    inner = board.fields() if isinstance(board.value, dict) else {"grid": board}
    with board.blamed():
        grid = _size(inner)
        found = [each for part in form.parts for each in part.read(inner, grid)]
    about = About(**{ABOUT[k]: fields.pop(k).text().strip() for k in ABOUT if k in fields})
    clues = tuple(each for each in found if isinstance(each, Clue))
    puzzle = Puzzle(form.genre, grid, clues, (), about)
    stored = fields.pop("solution", None)
    solution = form.answer.read(stored, puzzle) if stored and form.answer else None
    markers = fields.pop("code").fields() if "code" in fields else {}
    codes = tuple(_codes(markers, grid))
    unknown += [each for each in found if isinstance(each, str)]
    unknown += [f"the key '{key[:40]}'" for key in (*inner, *fields)]
    remarks = [f"the solution code's '{key[:40]}' is not kept" for key in markers]
    remarks += ["its solution cannot be read, and is not kept"] if stored and not solution else []
    puzzle = replace(puzzle, codes=codes, solution=solution)
    return normalise(replace(puzzle, unknown=tuple(unknown), remarks=tuple(remarks)))


def _type(fields: Fields, hints: Hints) -> tuple[PzlType, list[str]]:
    """With `render-as`, the type may be any text, and names rules that the file does not give."""
    named = fields.pop("type", None)
    if node := fields.pop("render-as", named):
        with node.blamed():
            form = type_named(node.text())
        name = (named or node).text().strip()
        return form, [] if name.lower() == form.name else [f"{VARIANT} '{name[:60]}'"]
    if not hints.genre:
        raise InputError(
            advised("this .pzl file has no type; add one", "name the genre with --genre", ", or ")
        )
    return types_for(hints.genre)[0], []


def _size(fields: Fields) -> Grid:
    for key in ("rooms", "cages", "grid"):
        if key in fields:
            return size_of(fields[key])
    for side in SIDES:
        if side in fields:
            length = len(fields[side].items())
            return Grid.of(length, length)
    raise InputError("there is no grid under 'puzzle'")


def _codes(markers: Fields, grid: Grid) -> Iterator[Code]:
    """Removes the markers of rows and columns. Those of grid lines stay behind."""

    def indexes(key: str, count: int) -> Iterator[int]:
        nodes: list[Node] = [*markers.pop(key).items()] if key in markers else []
        if f"{key}_labeled" in markers:
            nodes += markers.pop(f"{key}_labeled").fields().values()
        for node in nodes:
            if number(node) >= count:
                raise node.error(f"'{key}' counts from 0 to {count - 1} on this grid")
            yield number(node)

    yield from (Code("row", grid.rows - 1 - at) for at in indexes("cell_rows_bottom", grid.rows))
    yield from (Code("column", at) for at in indexes("cell_cols", grid.cols))
