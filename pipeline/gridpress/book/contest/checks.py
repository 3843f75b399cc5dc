"""What makes a contest unfair or impossible to mark."""

from collections.abc import Iterator, Mapping

from gridpress.book.contents import Book, BookError, Item
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Code, Puzzle, Spot
from gridpress.puzzles import domains_of, genre_of, rules_of
from gridpress.rules.latin.units import DistinctInLines


def check(book: Book) -> list[str]:
    """The warnings. Raises BookError for every puzzle that has no code to mark."""
    if problems := list(_problems(book)):
        raise BookError(problems)
    contested = [item for section in book.sections for item in section.puzzles]
    warnings = [
        f"{item.source}: the givens alone reveal the code of {code}; choose another row or column"
        for item in contested
        for code in revealed(item)
    ]
    warnings += [
        f"{item.source}: its code is a single digit, which is easy to guess; add a row or column"
        for item in contested
        if len(code_of(item)) == 1
    ]
    if any(item.points is not None for item in contested):
        warnings += [f"{i.source}: it has no 'points'" for i in contested if i.points is None]
    warnings += [
        f"section '{section.title}' has no example with a solution code to show how one is read"
        for section in book.sections
        if not (section.example and section.example.puzzle.codes)
    ]
    if book.qr:
        warnings.append("a contest has no QR codes, since a link may hold the solution")
    return warnings


def code_of(item: Item) -> str:
    puzzle, answer = item.puzzle, genre_of(item.puzzle).answer
    return ", ".join(answer.code(puzzle, item.proved, code) for code in puzzle.codes)


def _problems(book: Book) -> Iterator[InputError]:
    for item in book.items():
        if item.solution is None:
            yield InputError("a contest needs a proved solution, so 'trust' cannot do", item.source)
    for item in (item for section in book.sections for item in section.puzzles):
        if not item.puzzle.codes:
            cause = "a contest puzzle needs a solution code; add one, like 'solution-code: row 3'"
            yield InputError(cause, item.source)


def revealed(item: Item) -> Iterator[Code]:
    """The codes that depend on nothing but given cells, or on one last digit besides."""
    puzzle, solution = item.puzzle, item.proved
    answer, domains = genre_of(puzzle).answer, domains_of(puzzle)
    given = _given(puzzle, domains)
    # Where every digit is used once in a line, the last of them follows from the rest.
    spare = genre_of(puzzle).has(DistinctInLines)
    for code in puzzle.codes:
        right, open_ = answer.code(puzzle, solution, code), 0
        for i, (spot, values) in enumerate(domains.items()):
            if spot not in given and open_ <= spare:
                other = next((value for value in values if value != solution[i]), solution[i])
                changed = (*solution[:i], other, *solution[i + 1 :])
                open_ += answer.code(puzzle, changed, code) != right
        if open_ <= spare:
            yield code


def _given(puzzle: Puzzle, domains: Mapping[Spot, range]) -> set[Spot]:
    """The spots whose value one clue states outright."""
    return {
        spot
        for rule in rules_of(puzzle)
        for condition in rule.conditions(puzzle)
        for part in condition.parts()
        for spot in part.spots[:1]
        if len(part.spots) == 1 and sum(part.holds([value]) for value in domains[spot]) == 1
    }
