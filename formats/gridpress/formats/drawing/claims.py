"""A genre's clue kinds claim marks from a drawing, and `read-as` says which rules read them.

A `read-as` key is a clue kind's key (`outside`), the same for some places only
(`outside@r0c1,r0c2`), or the role of marks that are decoration (`shading`).
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gridpress.genres import find_rule, genre_of
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError, unknown
from gridpress.model.genre import Genre
from gridpress.model.grid import cell_name
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.puzzle import Puzzle, ReadAs
from gridpress.model.sheet import Mark, Role

DECORATION = ("decoration",)
_ROLES = [role for role in Role if role not in (Role.CODE, Role.HIGHLIGHT)]


def role_key(role: Role) -> str:
    return role.replace(" ", "-")


def keys_of(genre: Genre | None) -> list[str]:
    kinds = genre.kinds.values() if genre else ()
    return [*(kind.key for kind in kinds), *map(role_key, _ROLES)]


def place_of(clue: Clue) -> str:
    """Two lines may start in one cell, so the second cell is part of the name."""
    return "-".join(map(cell_name, clue.origin or clue.cells[:2]))


def checked(read_as: ReadAs, genre: Genre | None) -> dict[str, tuple[str, ...]]:
    """One spelling, and one place to a key. Raises InputError for what could never apply."""
    kinds = {kind.key: kind for kind in genre.kinds.values()} if genre else {}
    result = {}
    for given, names in read_as.items():
        key, _, places = given.lower().partition("@")
        key, keys = "-".join(key.split()), keys_of(genre)
        decoration = tuple(name.lower() for name in names) == DECORATION
        if not decoration and genre is None:
            raise InputError(f"read-as {given[:60]} needs a genre; name one with --genre")
        spellings = (key, f"{key}s", key.removesuffix("s"))
        fitting = [s for s in spellings if s in keys and (decoration or s in kinds)]
        if not fitting:
            raise unknown("sort of mark in read-as", key, keys if decoration else kinds)
        key = fitting[0]
        if places and key not in kinds:
            raise InputError(f"read-as {key} applies to the whole drawing; leave out the @ part")
        if genre and not decoration:
            for rule in (find_rule(genre, name) for name in names):
                if rule.reads is not kinds[key]:
                    raise InputError(f"read-as {key}: the rule {rule.name} does not read these")
        for place in places.split(","):
            result[f"{key}@{place.strip()}" if place else key] = DECORATION if decoration else names
    return result


def claim(puzzle: Puzzle, read_as: ReadAs) -> Puzzle:
    """Turns unclaimed marks into clues, wherever a kind knows them and a rule reads them."""
    genre, left = genre_of(puzzle), list(puzzle.unclaimed)
    clues, decoration = list(puzzle.clues), list(puzzle.decoration)
    for name in puzzle.rules:
        left = without(left, find_rule(genre, name).find(left, puzzle))
    for kind in genre.kinds.values():
        named = any(key.partition("@")[0] == kind.key for key in read_as)
        usual = read_as.get(kind.key) or _only_rule(genre, kind, puzzle.rules)
        if not (named or usual or kind in genre.clues):
            continue
        taken: set[Mark] = set()
        for found in kind.find(left, puzzle.grid):
            places = [place_of(kind.settle(clue, puzzle)) for clue in found.clues]
            rules = [read_as.get(f"{kind.key}@{place}", usual) for place in places]
            if rules and all(names == DECORATION for names in rules):
                decoration += found.marks
            elif DECORATION not in rules and not _readable(found, rules, kind, puzzle):
                continue
            elif DECORATION not in rules and (kind in genre.clues or all(rules)):
                clues += [replace(c, rules=r) for c, r in zip(found.clues, rules, strict=True)]
            else:
                continue
            taken.update(found.marks)
        left = without(left, taken)
    return replace(puzzle, clues=tuple(clues), unclaimed=tuple(left), decoration=tuple(decoration))


def set_aside(puzzle: Puzzle, read_as: ReadAs) -> Puzzle:
    """Of the marks that no kind has claimed, those whose role the user calls decoration."""
    idle = [mark for mark in puzzle.unclaimed if read_as.get(role_key(mark.role)) == DECORATION]
    unclaimed = tuple(without(puzzle.unclaimed, idle))
    return replace(puzzle, unclaimed=unclaimed, decoration=(*puzzle.decoration, *idle))


def without(marks: Iterable[Mark], gone: Iterable[Mark]) -> list[Mark]:
    unwanted = set(gone)
    return [mark for mark in marks if mark not in unwanted]


def _readable(
    found: Found, rules: Sequence[tuple[str, ...]], kind: ClueKind, puzzle: Puzzle
) -> bool:
    """Whether the rules can take these marks as drawn, with nothing guessed."""
    for clue, names in zip(found.clues, rules, strict=True):
        readers = [find_rule(genre_of(puzzle), name) for name in names]
        if found.pieced and any(rule.whole_line for rule in readers):
            return False
        try:
            for rule in readers:
                rule.settle(clue, puzzle)
            kind.settle(replace(clue, rules=tuple(rule.name for rule in readers)), puzzle)
        except InputError:
            return False
    return True


def _only_rule(genre: Genre, kind: ClueKind, named: Sequence[str]) -> tuple[str, ...]:
    """Where just one of the puzzle's rules reads a kind, `read-as` has nothing to add."""
    readers = {rule.name for name in named if (rule := find_rule(genre, name)).reads is kind}
    return tuple(readers) if len(readers) == 1 else ()
