"""The meaning of the labelled lines and the words around a grid."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches

from gridpress.formats.base import Hints
from gridpress.formats.text.answers import answer_in
from gridpress.formats.text.cells import cell_clues, mapped
from gridpress.formats.text.grids import row_cells
from gridpress.formats.text.lines import ABOUT, BLANKS, LABEL, LineSort, TextLine
from gridpress.formats.text.notation import parse_clue, parse_codes, unquoted
from gridpress.formats.text.splitting import Passage
from gridpress.formats.tokens import cell_kinds, margin_value, sides_of
from gridpress.formats.unconfirmed import UNCONFIRMED, reopened
from gridpress.kinds.clues.letters import LETTER_COUNT
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError, unknown
from gridpress.model.grid import SIDES
from gridpress.model.kinds import CellKind, ClueKind
from gridpress.model.letters import checked_letters
from gridpress.model.puzzle import About, Puzzle
from gridpress.puzzles import find_genre, genre_of
from gridpress.puzzles.own_rules import fitting, merged


@contextmanager
def blamed(line: TextLine) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"line {line.number}: {error.cause}") from None


def words_of(line: TextLine) -> str:
    return line.text.strip().rstrip(",;\t ").lstrip("#").strip().strip('"')


def about_of(passage: Passage, keys: set[str], remarks: list[str]) -> About:
    """The first words above the grid are its title, and other words are kept as notes."""
    said = {key: list(map(unquoted, passage.values(key))) for key in ABOUT}
    for line in (*passage.above, *passage.below):
        label = LABEL.fullmatch(line.text.strip())
        if label and get_close_matches(label[1].lower(), keys, cutoff=0.8):
            raise unknown(f"label on line {line.number},", label[1], keys)
        if not said["title"] and line in passage.above:
            said["title"].append(words_of(line))
        else:
            said["notes"].append(words_of(line))
            remarks.append(f"line {line.number} is no part of the grid, and was kept as a note")
    return About(**{key: "\n".join(texts) for key, texts in said.items() if texts})


def with_fields(puzzle: Puzzle, passage: Passage) -> Puzzle:
    for line in sorted((*passage.fields, *passage.labelled), key=lambda line: line.key != "define"):
        if line.key not in ("genre", "size", "solution", "layout", UNCONFIRMED, *ABOUT):
            with blamed(line):
                puzzle = _with_field(puzzle, line, passage.labelled.get(line))
    return puzzle


def with_unconfirmed(puzzle: Puzzle, passage: Passage, hints: Hints) -> Puzzle:
    return reopened(puzzle, ",".join(passage.values(UNCONFIRMED)).replace(",", " ").split(), hints)


def with_solution(puzzle: Puzzle, passage: Passage) -> Puzzle:
    for line in (*passage.fields, *passage.labelled):
        if line.key == "solution":
            with blamed(line):
                block = passage.labelled.get(line, [line])
                if puzzle.solution or (
                    block == [line] and len(line.cells) != len(puzzle.grid.cells)
                ):
                    raise InputError("give one solution, in rows under the label")
                rows = [re.sub("[;\t]", " ", row.text).removeprefix("  ") for row in block]
                puzzle = replace(puzzle, solution=answer_in(rows, puzzle))
    return puzzle


def _with_field(puzzle: Puzzle, line: TextLine, block: list[TextLine] | None) -> Puzzle:
    if line.key == "define":
        return _with_definition(puzzle, line.text)
    if line.key == "rules":
        names = filter(None, map(str.strip, re.split(r"[,;+\[\]]", line.text)))
        return replace(puzzle, rules=(*puzzle.rules, *names))
    if line.key == "solution-code":
        return replace(puzzle, codes=(*puzzle.codes, *parse_codes(line.text)))
    if line.key == "letters" and not genre_of(puzzle).has(LETTER_COUNT):
        return replace(puzzle, letters=checked_letters(line.text))
    if line.key == "unknown":
        return replace(puzzle, unknown=(*puzzle.unknown, unquoted(line.text)))
    if side := sides_of(genre_of(puzzle)).get(line.key):
        line = replace(line, key=side)
    if line.key in SIDES:
        return replace(puzzle, clues=(*puzzle.clues, *_along(line, puzzle)))
    kind = _kind(puzzle, line.key)
    if block is None:
        clues = [] if line.text.lower() == "none" else [parse_clue(line.text, kind)]
        if re.search(r"=\s*$" if kind.open else r"=[\s?]*$", line.text):
            remark = f"line {line.number}: no value follows the =, so this clue has none of its own"
            puzzle = replace(puzzle, remarks=(*puzzle.remarks, remark))
    else:
        grid, lines = puzzle.grid, [row for row in block if row.sort is not LineSort.GAP]
        if len(lines) != grid.rows or kind.key == CellKind.key:
            raise InputError(f"'{line.key}' needs a map of {grid.rows} rows under it")
        tokens = [cell for row in lines for cell in row_cells(row, grid.cols)]
        kinds = cell_kinds(genre_of(puzzle), kind.key)
        clues = [*cell_clues(kinds, grid, tokens)] if kinds else mapped(kind, grid, tokens)
    return replace(puzzle, clues=(*puzzle.clues, *clues))


def _with_definition(puzzle: Puzzle, text: str) -> Puzzle:
    from gridpress.rules.own.definitions import defined

    try:
        texts = {key: str(value) for key, value in json.loads(text).items()}
    except (ValueError, AttributeError, RecursionError):
        raise InputError(
            'write a rule on one line of JSON, like {"name": "odd-steps", ...}'
        ) from None
    rule = defined(texts, puzzle.defined)
    if not fitting(find_genre(genre_of(puzzle).name), [rule]):
        raise InputError(f"the rule {rule.name} does not fit {genre_of(puzzle).title}")
    rules = puzzle.rules if rule.reads else (*puzzle.rules, rule.name)
    return replace(puzzle, defined=merged(puzzle.defined, [rule]), rules=rules)


def _along(line: TextLine, puzzle: Puzzle) -> Iterator[Clue]:
    """The clues in one margin, left to right or downward."""
    kind, margin = _kind(puzzle, OUTSIDE.key), puzzle.grid.margin(line.key)
    for cell, token in zip(margin, row_cells(line, len(margin)), strict=True):
        if token not in BLANKS:
            yield Clue(kind.name, (), margin_value(kind, token), origin=(cell,))


def _kind(puzzle: Puzzle, key: str) -> ClueKind:
    genre = genre_of(puzzle)
    keyed = {kind.key: kind for kind in genre.kinds.values() if kind.key != CellKind.key}
    keyed |= {other: kind for kind in genre.clues for other in kind.other_keys}
    if kind := genre.kinds.get(key.replace("-", " ")) or genre.kinds.get(key) or keyed.get(key):
        return kind
    raise InputError(f"{genre.title} has no use for '{key}' here")
