"""What links and pzprv3 files share: the site's names for genres, its flags, and `v:`.

With `v:`, a link or a file warns that rules apply which it does not describe.
"""

import re
from dataclasses import replace

from gridpress.formats.codecs import adding, names_of
from gridpress.kinds.clues.rooms import WALLS, rooms_within
from gridpress.model.errors import abridged
from gridpress.model.genre import Genre
from gridpress.model.grid import Edge, Grid
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import find_genre, genre_known_as, genre_of

_FACT = "extra rules that the link does not describe"


def genre_with_id(site_id: str) -> Genre:
    if genre := genre_known_as("puzzlink", site_id):
        return genre
    from gridpress.formats.puzzlink.lacking import refusal

    raise refusal(site_id)


def blank(genre: Genre, grid: Grid, variant: str | None, flags: str, site_id: str = "") -> Puzzle:
    """A puzzle with no clues yet: only what its `v:` and its flags say."""
    known = _flags(genre)
    strange = [f"the link's flag '{flag}'" for flag in dict.fromkeys(flags) if flag not in known]
    facts = strange if variant is None else [f"{_FACT} (v:{variant})", *strange]
    named = [_ids(genre).get(site_id, ""), *(known.get(flag, "") for flag in flags)]
    rules = tuple(rule for rule in named if rule and rule[0] != "-" and f"-{rule}" not in named)
    return Puzzle(genre.name, grid, rules=rules, unknown=tuple(facts))


def id_for(puzzle: Puzzle) -> str:
    genre = genre_of(puzzle)
    fitting = (site_id for site_id, rule in _ids(genre).items() if rule in puzzle.rules)
    return next(fitting, names_of(genre, "puzzlink")[0])


def _ids(genre: Genre) -> dict[str, str]:
    """The ids that bring a rule with them, from words like `arukone=every-cell`."""
    return dict(word.split("=") for word in names_of(genre, "puzzlink-ids"))


def flags_for(puzzle: Puzzle) -> str:
    return "".join(flag for flag, rule in _flags(genre_of(puzzle)).items() if rule in puzzle.rules)


def _flags(genre: Genre) -> dict[str, str]:
    """The rule that each letter adds, from words like `f=full-loop`. A bare letter is for looks.

    With `e-every-cell`, the letter takes away a rule that the id brings, and the minus is kept.
    """
    return {word[0]: word[1:].lstrip("=") for word in names_of(genre, "puzzlink-flags")}


def variant_for(puzzle: Puzzle, held: Puzzle) -> str | None:
    """The text after `v:`, or None if `held`, which is what was written, is the whole puzzle."""
    if puzzle.all_read and (held.rules, {*held.clues}) == (puzzle.rules, {*puzzle.clues}):
        return None
    named = (re.fullmatch(rf"{_FACT} \(v:([\w-]*)\)", fact, re.ASCII) for fact in puzzle.unknown)
    return next((match[1] for match in named if match), "")


def with_rooms(puzzle: Puzzle, walls: set[Edge]) -> Puzzle:
    """A wall that ends inside a room is legal on the site, though few genres' rules read it."""
    clues = rooms_within(puzzle.grid, walls)
    strays = [clue for clue in clues if clue.kind == WALLS.name]
    if not strays or WALLS.name in genre_of(puzzle).kinds:
        return adding(puzzle, clues)
    places = abridged([clue.place for clue in strays], 5)
    remark = f"walls with one room on both sides mean nothing here, and were left out: at {places}"
    puzzle = replace(puzzle, remarks=(*puzzle.remarks, remark))
    return adding(puzzle, (clue for clue in clues if clue.kind != WALLS.name))


def obstacles(puzzle: Puzzle) -> list[str]:
    """In some genres the site takes a grid with no shading for one that was never begun."""
    needs = names_of(find_genre(puzzle.genre), "puzzlink-needs") if puzzle.genre else ()
    if "shading" in needs and puzzle.solution and not any(puzzle.solution):
        return ["the answer has no shaded cell, and puzz.link's check rejects any such answer"]
    return []
