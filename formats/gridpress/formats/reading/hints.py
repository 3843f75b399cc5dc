"""What the user says about an input, applied to a puzzle from any format."""

from dataclasses import replace

from gridpress.formats.base import Hints
from gridpress.formats.drawing.claims import dismiss
from gridpress.formats.drawing.keys import checked, meant, rule_names
from gridpress.formats.tokens import cell_kinds, clue_at, tokens_of
from gridpress.kinds.clues.lines import LINES
from gridpress.kinds.picking import DECORATION, UNDRAWN, UNKNOWN, place_of
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.puzzle import Puzzle, ReadAs
from gridpress.puzzles import find_genre, genre_of, normalise
from gridpress.puzzles.layouts import with_layout
from gridpress.puzzles.own_rules import offered


def hinted(puzzle: Puzzle, hints: Hints) -> Puzzle:
    """The puzzle under the hints. It does no harm if its reader has used them already."""
    if hints.genre and puzzle.genre != (genre := find_genre(hints.genre)).name:
        puzzle = _recast(puzzle, genre)
    puzzle = offered(with_layout(puzzle, hints.layout), hints.defined)
    if hints.read_as:
        read_as = checked(hints.read_as, genre_of(puzzle) if puzzle.genre else None)
        puzzle = dismiss(_reread(puzzle, read_as) if puzzle.genre else puzzle, read_as)
        puzzle = _with_idle_keys(puzzle, read_as)
    stated = puzzle.stated or bool(hints.genre or hints.rules)
    return normalise(replace(puzzle, rules=(*puzzle.rules, *hints.rules), stated=stated))


def _recast(puzzle: Puzzle, genre: Genre) -> Puzzle:
    """The same grid of tokens under another genre's rules."""
    if puzzle.genre is None:
        return replace(puzzle, genre=genre.name)
    old = genre_of(puzzle)
    implied = {clue for kind in old.kinds.values() for clue in kind.usual(puzzle.grid)}
    tokens, kinds = tokens_of(puzzle, cell_kinds(old)), cell_kinds(genre)
    if tokens and not kinds:
        raise InputError(
            f"this {old.title} puzzle has clues in its cells, and {genre.title} has none; "
            "check the genre"
        )
    clues = [clue_at(cell, token, kinds) for cell, token in tokens.items()]
    spelt = {kind.name for kind in cell_kinds(old)}
    for clue in puzzle.clues:
        if clue.kind not in spelt and (clue not in implied or clue.kind in genre.kinds):
            clues.append(clue)
    for kind in genre.kinds.values():
        if kind.name not in old.kinds:
            clues += kind.usual(puzzle.grid)
    if puzzle.solution and old.answer.name != genre.answer.name:
        raise InputError(f"this holds a {old.title} solution, so it cannot be {genre.title}")
    remarks = (*puzzle.remarks, recast_remark(old, genre))
    return replace(puzzle, genre=genre.name, clues=tuple(clues), remarks=remarks)


def recast_remark(said: Genre, read: Genre) -> str:
    return f"the input says {said.title}, but it was read as {read.title}"


def _reread(puzzle: Puzzle, read_as: ReadAs) -> Puzzle:
    """Gives other rules to what are clues already.

    Where a reader has marks to explain, the keys are for those: only a place changes a clue.
    """
    used_keys = set(puzzle.used_keys or ())
    if puzzle.used_keys is not None:
        read_as = {
            key: names for key, names in read_as.items() if "@" in key and key not in used_keys
        }
    kinds = genre_of(puzzle).kinds
    clues: list[Clue] = []
    idle: dict[str, list[Clue]] = {}
    stated, remarks = puzzle.stated, list(puzzle.remarks)
    for clue in puzzle.clues:
        key = kinds[clue.kind].key if clue.kind in kinds else ""
        keys = [k for k in (f"{key}@{place_of(clue)}", f"{key}@{clue.place}", key) if k in read_as]
        meaning = read_as[keys[0]] if keys and read_as[keys[0]] != UNKNOWN else ()
        used_keys.update(keys[:1])
        if meaning and clue.rules and set(rule_names(meaning)) != set(clue.rules):
            was, now = ("+".join(names) for names in (clue.rules, meaning))
            remarks.append(f"read-as {keys[0]} turned {was} clues into {now}")
        if meaning == DECORATION:
            idle.setdefault(clue.kind, []).append(clue)
        else:
            if meaning and clue.kind == LINES.name:  # only its old rule read it from one end
                clue = replace(clue, origin=())
            clues.append(meant(clue, meaning) if meaning else clue)
            stated |= bool(meaning)
    drawn = (mark for kind, some in idle.items() for mark in kinds[kind].draw(some, puzzle))
    decoration = (*puzzle.decoration, *(replace(mark, clue=None) for mark in drawn))
    puzzle = replace(puzzle, clues=tuple(clues), decoration=decoration, stated=stated)
    return replace(puzzle, used_keys=frozenset(used_keys), remarks=tuple(dict.fromkeys(remarks)))


def _with_idle_keys(puzzle: Puzzle, read_as: ReadAs) -> Puzzle:
    remarks = [
        f"read-as {key} matches no {'fact' if key.startswith(UNDRAWN) else 'unexplained mark'}"
        for key in read_as
        if key not in (puzzle.used_keys or ())
    ]
    return replace(puzzle, remarks=tuple(dict.fromkeys((*puzzle.remarks, *remarks))))
