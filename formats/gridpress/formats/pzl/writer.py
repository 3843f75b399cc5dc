"""A puzzle as a .pzl document. One that does not fit whole is marked as a variant."""

import re

import yaml

from gridpress.formats.base import NO_HINTS
from gridpress.formats.pzl.reader import read_all
from gridpress.formats.pzl.types import ABOUT, VARIANT, PzlType, types_for
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import genre_of


class _PzlDumper(yaml.SafeDumper):
    """Grids stand as blocks, and lists on one line."""

    def represent_text(self, text: str) -> yaml.Node:
        style = "|" if "\n" in text else None
        odd = re.search("[\x85\xa0\u2028\u2029]", text)
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if odd else style)

    def represent_row(self, items: list[object]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=True)


_PzlDumper.add_representer(str, _PzlDumper.represent_text)
_PzlDumper.add_representer(list, _PzlDumper.represent_row)


def write(puzzle: Puzzle) -> str:
    held = {form.name: (form, _held(puzzle, form)) for form in types_for(puzzle.genre)}
    form, kept = max(held.values(), key=lambda pair: len({*pair[1].clues} & {*puzzle.clues}))
    document: dict[str, object] = {"type": form.name}
    if not puzzle.all_read or (kept.rules, {*kept.clues}) != (puzzle.rules, {*puzzle.clues}):
        named = (re.fullmatch(f"{VARIANT} '(.+)'", fact) for fact in puzzle.unknown)
        variant = next((match[1] for match in named if match), f"{form.name}+variant")
        document = {"type": variant, "render-as": form.name}
    document |= {key: getattr(puzzle.about, field) for key, field in ABOUT.items()}
    document["puzzle"] = _board(puzzle, form)
    if puzzle.solution and form.answer and not genre_of(puzzle).added_layers:
        document["solution"] = form.answer.write(puzzle.solution, puzzle)
    rows = [puzzle.grid.rows - 1 - code.index for code in puzzle.codes if code.axis == "row"]
    cols = [code.index for code in puzzle.codes if code.axis == "column"]
    document["code"] = _filled({"cell_rows_bottom": rows, "cell_cols": cols})
    return _dumped(_filled(document))


def _board(puzzle: Puzzle, form: PzlType) -> object:
    fields = {key: value for part in form.parts for key, value in part.write(puzzle).items()}
    return fields["grid"] if list(fields) == ["grid"] else fields


def _held(puzzle: Puzzle, form: PzlType) -> Puzzle:
    """What is left of the puzzle under this type."""
    ((_, found),) = read_all(_dumped({"type": form.name, "puzzle": _board(puzzle, form)}), NO_HINTS)
    if isinstance(found, InputError):
        raise InputError(f"a .pzl file cannot hold this puzzle: {found.cause}")
    return found


def _filled(fields: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in fields.items() if value}


def _dumped(document: dict[str, object]) -> str:
    return yaml.dump(document, Dumper=_PzlDumper, allow_unicode=True, sort_keys=False, width=1000)
