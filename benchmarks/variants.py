"""The stars of published variant sudoku, and how many of them need suppositions."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from time import process_time

from benchmarks import corpus
from benchmarks.tables import duration, table
from gridpress import api
from gridpress.explain import Grade, NotExplained, grade
from gridpress.puzzles import rules_of

FILES = ("sudoku-variants.jsonl", "wild-sudoku.jsonl")
SLOW = 6  # seconds of CPU time, which unlike the limit do not depend on what else is running
SUPPOSING = ("combination", "supposition", "case analysis")
APPROACHABLE = re.compile(
    r"\bGAS\b|(?i:approachable|clover|philip newman|sam cappleman|bill murphy)"
)
"""The series Genuinely Approachable Sudoku, and its setters, who also set harder puzzles."""


@dataclass(frozen=True, slots=True)
class GradedLink:
    name: str
    approachable: bool
    grade: Grade | None  # None if time ran out
    seconds: float


def arguments(parser: ArgumentParser) -> None:
    corpus.add_option(parser)
    parser.add_argument("--limit", type=float, default=10, help="seconds for each link")
    parser.add_argument(
        "--every", type=int, default=1, help="of other setters, one link in so many"
    )
    parser.add_argument("--list", action="store_true", help="give each link's grade")


def _graded(options: Namespace) -> Iterator[GradedLink]:
    """The links that are proved in time, and have a variant rule."""
    lines = [line for name in FILES for line in corpus.lines_of(options.corpus / name)]
    for number, line in enumerate(lines):
        try:
            puzzle = api.load_text(line["url"])
        except api.InputError:
            continue
        approachable = bool(APPROACHABLE.search(f"{puzzle.about.title} {puzzle.about.author}"))
        if number % options.every and not approachable:
            continue
        proof = api.verify(puzzle, options.limit)
        read = proof.puzzle or puzzle
        if proof.solution and any(rule.heading for rule in rules_of(read)):
            start = process_time()
            try:
                found = grade(read, options.limit)
            except NotExplained:
                found = None
            yield GradedLink(line["id"], approachable, found, process_time() - start)


def _row(title: str, links: Sequence[GradedLink]) -> list[object]:
    grades = [link.grade for link in links if link.grade]
    stars = [sum(each.difficulty == count for each in grades) for count in range(1, 6)]
    supposing = sum(each.hardest in SUPPOSING for each in grades)
    seconds = duration(median(link.seconds for link in links)) if links else "–"
    slow = sum(link.seconds > SLOW or not link.grade for link in links)
    return [title, len(links), *stars, len(links) - len(grades), slow, supposing, seconds]


def run(options: Namespace) -> int:
    if not all((options.corpus / name).is_file() for name in FILES):
        raise api.InputError("this is not the corpus; name it with --corpus", str(options.corpus))
    links = list(_graded(options))
    stars = ["★" * count for count in range(1, 6)]
    times = ["Out of time", f"Over {SLOW} s"]
    head = ["Puzzles", "Proved", *stars, *times, "With suppositions", "Median CPU time"]
    rows = [
        _row("By the setters of GAS", [link for link in links if link.approachable]),
        _row("Others", [link for link in links if not link.approachable]),
    ]
    table("Stars of published variant sudoku", head, rows)
    if options.list:
        each = ((k.name, k.grade.score, k.grade.hardest) for k in links if k.grade)
        table("Links", ["Link", "Score", "Hardest technique"], each)
    return 0
