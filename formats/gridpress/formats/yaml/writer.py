"""A puzzle as a YAML document that reads back equal, laid out as a person would type it."""

from typing import Any

import yaml

from gridpress.formats.layouts import layout_of
from gridpress.formats.tokens import GRID, cell_kinds, tokens_of
from gridpress.formats.unconfirmed import UNCONFIRMED, unconfirmed_in
from gridpress.formats.yaml import blocks
from gridpress.formats.yaml.clues import write_clues
from gridpress.formats.yaml.marks import write_fields, write_mark
from gridpress.formats.yaml.own_rules import DEFINE
from gridpress.formats.yaml.reader import ABOUT, DRAWING
from gridpress.model.grid import SIDES
from gridpress.model.kinds import CellKind
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import find_genre, genre_of


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def text(self, text: str) -> yaml.Node:
        # YAML takes these for line breaks, and only double quotes keep them as they are.
        odd = any(letter in text for letter in "\x85\u2028\u2029")
        style = '"' if odd else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def row(self, row: tuple[Any, ...]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", row, flow_style=True)

    def mapping(self, fields: dict[str, Any]) -> yaml.Node:
        spread = "genre" in fields or "sentence" in fields or bool(fields.keys() & SIDES)
        return self.represent_mapping("tag:yaml.org,2002:map", fields, flow_style=not spread)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(tuple, _Dumper.row)
_Dumper.add_representer(dict, _Dumper.mapping)


def write(puzzle: Puzzle) -> str:
    grid = puzzle.grid
    fields: dict[str, object] = {"genre": puzzle.genre or DRAWING}
    fields |= {key: getattr(puzzle.about, key) for key in ABOUT}
    clues = _clues(puzzle) if puzzle.genre else {}
    if GRID not in clues or grid.cols == 1:  # a lone `12` could be two cells
        fields["size"] = grid.rows if grid.rows == grid.cols else str(grid)
    fields["layout"] = puzzle.overlap and str(puzzle.overlap)
    if puzzle.defined:
        from gridpress.rules.own.definitions import definitions

        fields[DEFINE] = definitions(puzzle.defined)
    fields |= {"rules": puzzle.rules, "letters": puzzle.letters, **clues}
    fields["solution-code"] = ", ".join(map(str, puzzle.codes))
    if puzzle.solution and puzzle.genre:
        fields["solution"] = blocks.lines(genre_of(puzzle).answer.to_text(puzzle, puzzle.solution))
    fields[UNCONFIRMED] = unconfirmed_in(puzzle)
    fields["unknown"] = list(puzzle.unknown)
    fields["unclaimed"] = list(map(write_mark, puzzle.unclaimed))
    fields["decoration"] = list(map(write_mark, puzzle.decoration))
    fields = {key: value for key, value in fields.items() if value}
    if puzzle.ruling is not None:
        fields["ruling"] = write_fields(puzzle.ruling)
    return yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)


def _clues(puzzle: Puzzle) -> dict[str, object]:
    genre, grid = genre_of(puzzle), puzzle.grid
    written: dict[str, object] = {}
    if layout := layout_of(genre):
        written |= {key: blocks.lines(rows) for key, rows in layout.write(puzzle).items()}
    for kind in genre.kinds.values():
        clues = puzzle.of_kind(kind.name)
        if layout and kind in find_genre(genre.name).clues:  # a layout has no borrowed clues
            continue
        if isinstance(kind, CellKind):
            if tokens := tokens_of(puzzle, cell_kinds(genre, kind.key) or [kind]):
                written[kind.key] = blocks.block(grid, tokens)
        elif kind not in cell_kinds(genre) and set(clues) != set(kind.usual_in(puzzle)):
            written[kind.key] = write_clues(clues, kind, grid)
    return written
