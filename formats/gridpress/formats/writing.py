"""A puzzle in any format, with what that format could not hold.

No writer declares its losses. The text is read back and compared, so none can be overlooked.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import fields, replace

from gridpress.formats.base import Loss
from gridpress.formats.reading import read_text
from gridpress.formats.registry import find_format
from gridpress.formats.unconfirmed import disputing, refutation, unconfirmed_in
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError, abridged
from gridpress.model.notices import advised
from gridpress.model.puzzle import About, Puzzle
from gridpress.model.sheet import Mark

_MOST_NAMED = 5


def write(puzzle: Puzzle, format_name: str) -> tuple[str, tuple[Loss, ...]]:
    """Raises InputError if the format is unknown, or has no form at all for the puzzle."""
    target = find_format(format_name)
    if puzzle.overlap and not target.layouts:
        raise InputError(advised(f"{target.name} cannot hold overlapping grids", "try --to penpa"))
    text = target.write(puzzle if target.layouts else replace(puzzle, letters=""))
    back, *others = read_text(text, "the result")
    if back.puzzle is None or others:
        cause = back.error.cause if back.error else "it looks like several puzzles"
        return text, (Loss(f"the puzzle's meaning (the result does not read back: {cause})"),)
    obstacles = (Loss(why, serious=False, obstacle=True) for why in target.obstacles(puzzle))
    return text, (*losses(puzzle, back.puzzle), *obstacles)


def losses(puzzle: Puzzle, back: Puzzle) -> tuple[Loss, ...]:
    """How `back` falls short of `puzzle`, the serious losses first."""
    serious = [Loss(what) for what in _meaning(puzzle, back)]
    if puzzle.understood and back.genre:
        # A writer may mark its own result as incomplete, which is no further loss.
        strange = [*map(str, back.unclaimed), *(() if serious else (*back.unknown, *back.doubts))]
        serious += [Loss(f"the meaning of {abridged(strange, _MOST_NAMED)}")] if strange else []
    return (*serious, *(Loss(what, serious=False) for what in _trimmings(puzzle, back)))


def _meaning(puzzle: Puzzle, back: Puzzle) -> Iterator[str]:
    if back.grid != puzzle.grid:
        yield f"the size ({puzzle.grid} becomes {back.grid})"
    if back.genre != puzzle.genre:
        yield f"the genre ({puzzle.genre or 'none'} becomes {back.genre or 'none'})"
    yield from (f"the rule {rule}" for rule in puzzle.rules if rule not in back.rules)
    yield from (f"the absence of the rule {r}" for r in back.rules if r not in puzzle.rules)
    undefined = (rule.name for rule in puzzle.defined if rule not in back.defined)
    yield from (f"the definition of the rule {name}" for name in undefined)
    if back.overlap != puzzle.overlap:
        yield f"the layout ({puzzle.overlap or 'none'} becomes {back.overlap or 'none'})"
    if back.letters != puzzle.letters:
        yield f"the letters ({puzzle.letters or 'none'} becomes {back.letters or 'digits'})"
    lost, gained = _missing(puzzle.clues, back.clues), _missing(back.clues, puzzle.clues)
    yield from (f"the {_named(clues)}" for clues in lost.values())
    for kind in gained.keys() - lost.keys():
        yield f"the absence of {_named(gained[kind])}"
    if marks := _missing_marks(puzzle.unclaimed, back.unclaimed):
        yield f"the unexplained marks: {abridged(marks, _MOST_NAMED)}"
    yield from (fact for fact in puzzle.unknown if fact not in back.unknown)
    if back.understood:
        yield from _doubts(puzzle, back)
    if (puzzle.ruling and puzzle.ruling.holes) and not (back.ruling and back.ruling.holes):
        yield "the holes in the board"


def _doubts(puzzle: Puzzle, back: Puzzle) -> Iterator[str]:
    """Without these, what was unverified might be proved."""
    if set(unconfirmed_in(puzzle)) - set(unconfirmed_in(back)) and (said := disputing(puzzle)):
        from gridpress.puzzles.prose import quotation

        yield f"what its rules text says against our reading: {quotation(said[0])}"
    if back.solution is None and (refuted := refutation(puzzle)):
        yield refuted


def _trimmings(puzzle: Puzzle, back: Puzzle) -> Iterator[str]:
    for field in fields(About):
        was, now = (getattr(each.about, field.name) or "" for each in (puzzle, back))
        if was and was.split() != now.split():
            yield _rule_text(puzzle) if field.name == "prose" else f"the {field.name}"
    if not set(puzzle.codes) <= set(back.codes):
        yield "the solution code"
    if puzzle.solution and puzzle.solution != back.solution:
        yield "the stored solution"
    if puzzle.assumed and unconfirmed_in(puzzle) and not unconfirmed_in(back):
        yield f"the note that {', '.join(puzzle.assumed)} is only our reading of its marks"
    if tags := [f"'{tag[:30]}'" for tag in puzzle.unread.tags if tag not in back.unread.tags]:
        yield f"the link's tags: {abridged(tags, _MOST_NAMED)}"
    if marks := _missing_marks(puzzle.decoration, (*back.decoration, *back.unclaimed)):
        yield f"the decoration: {abridged(marks, _MOST_NAMED)}"
    if puzzle.ruling and puzzle.ruling != back.ruling:
        yield "the style of the grid lines"


def _rule_text(puzzle: Puzzle) -> str:
    """Where the text holds a rule that the clues do not, the loss quotes it."""
    from gridpress.puzzles.prose import quotation, unaccounted  # most puzzles have no text

    quoted = list(map(quotation, unaccounted(puzzle))) if puzzle.genre else []
    beyond = f", which says more than our rules: {abridged(quoted, _MOST_NAMED, ' ')}"
    return f"the author's rule text{beyond if quoted else ''}"


def _missing(clues: Iterable[Clue], kept: Iterable[Clue]) -> dict[str, list[Clue]]:
    by_kind: dict[str, list[Clue]] = {}
    for clue in Counter(clues) - Counter(kept):
        by_kind.setdefault(clue.kind, []).append(clue)
    return by_kind


def _named(clues: list[Clue]) -> str:
    first = clues[0]
    if not first.cells and not first.origin:
        return f"{first.kind} ({first.value})"
    places = abridged([clue.place for clue in clues], _MOST_NAMED)
    return f"{first.kind.removesuffix(' clue')} clues at {places}"


def _missing_marks(marks: Iterable[Mark], kept: Iterable[Mark]) -> list[str]:
    """A format may restyle a mark, but it must keep its sort, its cells and its text."""

    def gist(mark: Mark) -> object:
        return mark.role, frozenset(mark.cells), getattr(mark, "text", None)

    there = set(map(gist, kept))
    return [str(mark) for mark in marks if gist(mark) not in there]
