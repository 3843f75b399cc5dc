"""What makes a contest unfair or impossible to mark."""

from collections.abc import Iterator, Mapping
from itertools import islice

from gridpress.book.codes import code_of
from gridpress.book.contents import Book, BookError, Item
from gridpress.model.clock import Clock
from gridpress.model.errors import InputError
from gridpress.model.notices import advised, warning_at
from gridpress.model.proof import DEFAULT_TIMEOUT
from gridpress.model.puzzle import Code, Spot
from gridpress.puzzles import genre_of
from gridpress.solve.problem import Problem
from gridpress.solve.sat import solutions

_WAYS = 100  # of filling a line: if so many give one code, it is no secret


def check(book: Book) -> list[str]:
    """The warnings. Raises BookError for every puzzle that has no code to mark."""
    if problems := list(_problems(book)):
        raise BookError(problems)
    contested = [item for section in book.sections for item in section.puzzles]
    warnings: list[str] = [
        warning_at(
            item.source, f"the clues of {code} alone reveal its code; choose another row or column"
        )
        for item in contested
        if not (item.trusted or item.code_reading)
        for code in revealed(item)
    ]
    warnings += [
        warning_at(
            item.source, "only its own rules text can say how its code is read; add 'code-reading:'"
        )
        for item in contested
        if not (item.code_reading or (item.puzzle.genre and item.puzzle.codes))
    ]
    warnings += [
        warning_at(
            item.source, "its code is a single digit, which is easy to guess; add a row or column"
        )
        for item in contested
        if len(code_of(item)) == 1
    ]
    if any(item.points is not None for item in contested):
        warnings += [
            warning_at(i.source, "it has no 'points'") for i in contested if i.points is None
        ]
    warnings += [
        f"section '{section.title}' has no example with a solution code to show how one is read"
        for section in book.sections
        if not (section.example and section.example.puzzle.codes)
    ]
    if book.qr:
        warnings.append("a contest has no QR codes, since a link may hold the solution")
    return warnings


def _problems(book: Book) -> Iterator[InputError]:
    for item in (item for section in book.sections for item in section.puzzles):
        if code_of(item):
            continue
        code = f"row {min(3, item.puzzle.grid.rows)}"
        cause = advised(
            "a contest puzzle needs a solution code",
            f"add one, like 'solution-code: {code}'",
            suggests={"solution-code": code},
        )
        if item.trusted and item.puzzle.solution is None:
            lack = "it is not proved, and holds no solution to read a code from"
            cause = advised(lack, "give its 'code:'")
        yield InputError(cause, item.source)


def revealed(item: Item) -> Iterator[Code]:
    """The codes that follow from the clues of their own row or column, such as all but a digit."""
    puzzle, solution = item.puzzle, item.proved
    answer, whole = genre_of(puzzle).answer, Problem.of(puzzle)
    right = dict(zip(whole.domains, solution, strict=True))
    parts = [part for condition in whole.conditions for part in condition.parts()]

    def differs(code: Code, changes: Mapping[Spot, int]) -> bool:
        changed = tuple({**right, **changes}.values())
        return answer.code(puzzle, changed, code) != answer.code(puzzle, solution, code)

    for code in puzzle.codes:
        line = {
            spot: values
            for spot, values in whole.domains.items()
            if len(values) == 1 or any(differs(code, {spot: v}) for v in (values[0], values[-1]))
        }
        alone = Problem(line, [part for part in parts if line.keys() >= set(part.spots)])
        ways = islice(solutions(alone, Clock(DEFAULT_TIMEOUT)), _WAYS)
        if not any(differs(code, dict(zip(line, way, strict=True))) for way in ways):
            yield code
