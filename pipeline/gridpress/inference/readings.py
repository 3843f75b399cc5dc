"""The ways to read a drawing that leave none of its marks unexplained. Nothing here searches."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gridpress.formats.drawing.claims import claim, set_aside
from gridpress.formats.drawing.keys import checked, meant
from gridpress.formats.drawing.meaning import custom_remarks, read_as_genre
from gridpress.inference.evidence import Evidence
from gridpress.inference.marks import assumed_groups
from gridpress.model.clock import Clock
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle, ReadAs, Solution
from gridpress.model.sheet import Mark
from gridpress.puzzles import GENRES, find_genre, find_rule, genre_of, normalise, violations


def readings_of(drawing: Puzzle, clock: Clock) -> Iterator[Puzzle]:
    """Raises OutOfTime. A reading may still have facts that bar a proof, such as a strange tag."""
    for genre in clock.during(GENRES.values()):
        with suppress(InputError):
            reading = read_as_genre(drawing, genre)
            if not reading.unclaimed and _has_own_clues(reading, drawing):
                yield reading


def _has_own_clues(reading: Puzzle, drawing: Puzzle) -> bool:
    """An empty grid, or one with only a variant's marks, is no more one genre than another."""
    if not drawing.unclaimed:
        return bool(reading.closed and drawing.ruling and drawing.ruling.holes)
    if not reading.assumed:
        return bool(reading.clues)
    kinds = genre_of(reading).clues
    return any(f.marks for kind in kinds for f in kind.find(drawing.unclaimed, drawing.grid))


def meaning_of(reading: Puzzle) -> dict[str, Any]:
    """What a puzzle file would say beside its `source:` to get this reading."""
    return {"genre": reading.genre, "rules": list(reading.rules), "read-as": {}}


def read_with(drawing: Puzzle, meaning: Mapping[str, Any]) -> Puzzle:
    """The drawing under a meaning in the form of `meaning_of`. Raises InputError."""
    puzzle = drawing
    if drawing.genre is None:
        genre = find_genre(meaning["genre"])
        replacing = tuple(name for name in meaning["rules"] if find_rule(genre, name).replaces)
        puzzle = read_as_genre(drawing, genre, replacing)
    rules = tuple(name for name in meaning["rules"] if name not in puzzle.rules)
    if not (rules or meaning["read-as"]):
        return puzzle
    puzzle = replace(puzzle, rules=(*puzzle.rules, *rules))
    given = {key: tuple(names) for key, names in meaning["read-as"].items()}
    read_as = checked(given, genre_of(puzzle))
    puzzle = _overruled(puzzle, rules, read_as)
    return normalise(set_aside(claim(puzzle, read_as), read_as))


def _overruled(puzzle: Puzzle, rules: Sequence[str], read_as: ReadAs) -> Puzzle:
    """What custom made of marks gives way to a bare key, or to a rule that shows as they do."""
    groups = [group for group in assumed_groups(puzzle) if group.key in read_as]
    changed = {clue: meant(clue, read_as[group.key]) for group in groups for clue in group.clues}

    def showing(name: str) -> set[Mark]:
        return set(find_rule(genre_of(puzzle), name).find(puzzle.drawn, puzzle))

    shown = set[Mark]().union(*map(showing, rules))
    gone = {group.assumed for group in groups}
    gone.update(name for name in puzzle.assumed if shown and shown & showing(name))
    if not gone:
        return puzzle
    assumed = tuple(name for name in puzzle.assumed if name not in gone)
    remarks = [remark for remark in puzzle.remarks if remark not in custom_remarks(puzzle.assumed)]
    return replace(
        puzzle,
        clues=tuple(changed.get(clue, clue) for clue in puzzle.clues),
        rules=tuple(name for name in puzzle.rules if name not in gone),
        assumed=assumed,
        remarks=(*remarks, *custom_remarks(assumed)),
    )


def solved_by(drawing: Puzzle, solution: Solution) -> Puzzle:
    """The reading that a solution from `verify` belongs to, or else the drawing itself."""
    evidence = Evidence.of(drawing)
    fitting = [
        reading
        for reading in readings_of(drawing, Clock())
        if reading.understood
        and len(solution) == len(genre_of(reading).answer.spots(reading))
        and not violations(reading, solution)
    ]
    fitting = evidence.named_among(fitting) or fitting
    if fitting[1:]:  # only the search can tell which of them was accepted
        from gridpress.inference import with_meaning

        accepted = with_meaning(drawing)
        return accepted if any(accepted.genre == each.genre for each in fitting) else drawing
    return next(iter(fitting), drawing)
