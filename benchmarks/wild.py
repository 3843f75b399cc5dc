"""Variant sudoku as setters publish it: the share that is proved, and what stops the rest."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from time import process_time

from benchmarks import corpus
from benchmarks.tables import duration, table
from gridpress import api
from gridpress.inference.options import Options, affirmed
from gridpress.inference.variants import MarkReadings
from gridpress.jobs.workers import in_order
from gridpress.kinds.picking import FOG, role_key
from gridpress.model.clock import Clock
from gridpress.model.puzzle import About, Puzzle
from gridpress.puzzles import genre_of, violations


@dataclass(frozen=True, slots=True)
class Outcome:
    name: str
    obstacle: str | None  # None if it is proved
    stored: bool = False  # whether the link has a solution
    unaided: bool = False  # proved with inference off
    hidden: bool = False  # proved with its solution hidden
    wrong: bool = False  # and then with another answer
    wrong_unworded: bool = False  # the same, with its title and rules text hidden too
    seconds: float = 0.0


def arguments(parser: ArgumentParser) -> None:
    corpus.add_option(parser)
    parser.add_argument("--limit", type=float, default=20, help="seconds for each link")
    parser.add_argument("--every", type=int, default=1, help="take only every so many links")
    parser.add_argument("--jobs", type=int, help="processes; all cores if it is left out")
    parser.add_argument("--list", action="store_true", help="name the links that are not proved")


def measure(line: dict[str, str], limit: float) -> Outcome:
    start = process_time()
    try:
        puzzle = api.load_text(line["url"])
    except api.InputError:
        return Outcome(line["id"], "The link is not read")
    proof = blind = unworded = api.verify(puzzle, limit)
    seconds, stored = process_time() - start, puzzle.solution
    if stored or puzzle.unread.check or puzzle.unread.answer:
        unread = replace(puzzle.unread, check=None, answer=())
        bare = replace(puzzle, solution=None, drawn_answer=None, unread=unread)
        blind, unworded = api.verify(bare, limit), api.verify(replace(bare, about=About()), limit)
    unaided = puzzle.understood and api.verify(puzzle, limit, infer=False).solution
    return Outcome(
        line["id"],
        None if proof.solution else obstacle(puzzle, proof),
        stored=bool(stored or (puzzle.genre is None and puzzle.unread.check)),
        unaided=bool(unaided),
        hidden=bool(blind.solution),
        wrong=_is_wrong(puzzle, blind),
        wrong_unworded=_is_wrong(puzzle, unworded),
        seconds=seconds,
    )


def _is_wrong(puzzle: Puzzle, blind: api.Proof) -> bool:
    """A link stores the digits alone, and they are an answer's first layer."""
    if blind.solution is None:
        return False
    read = blind.puzzle or puzzle
    stored = puzzle.solution or genre_of(read).layers[0].find(puzzle.unread.check or (), read)
    return bool(stored and blind.solution[: len(stored)] != stored)


def obstacle(puzzle: Puzzle, proof: api.Proof) -> str:
    """The first of several that a link may have."""
    if proof.out_of_time:
        return "Time ran out"
    if puzzle.genre is None:
        return "No genre is found, as where the boxes are not drawn"
    options = Options(puzzle, affirmed(puzzle), None)
    if strange := MarkReadings(options, Clock()).strange():
        roles = Counter(mark.role for mark in puzzle.unclaimed if mark in strange)
        ((role, _),) = roles.most_common(1)
        return f"Marks that are no kind of clue, mostly of the sort `{role_key(role)}`"
    if set(puzzle.unknown) - {FOG}:
        return "A fact that draws nothing, such as a hidden cage"
    if puzzle.doubts:
        return "A clue that looks like a slip"
    if any("more than one reading" in note for note in proof.notes):
        return "Rival readings with different answers"
    if puzzle.solution and violations(puzzle, puzzle.solution):
        return "The stored solution breaks the usual rule of its marks"
    if puzzle.about.prose:
        return "Its rules text has a rule that gridpress lacks, or words that it misses"
    return "No rules text says what is missing"


def _share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / total:.1%})" if total else "–"


def _report(outcomes: Sequence[Outcome], listed: bool) -> None:
    total, stored = len(outcomes), [each for each in outcomes if each.stored]
    times = sorted(each.seconds for each in outcomes)
    rows = [
        ("Proved with `--no-infer`", _share(sum(each.unaided for each in outcomes), total)),
        ("Proved as published", _share(sum(not each.obstacle for each in outcomes), total)),
        ("Proved with stored solutions hidden", _share(sum(e.hidden for e in outcomes), total)),
        ("Of those, links that store a solution", sum(each.hidden for each in stored)),
        ("Of those, wrong answers", sum(each.wrong for each in outcomes)),
        ("Wrong answers with the words hidden too", sum(e.wrong_unworded for e in outcomes)),
        ("CPU time to read and verify them all", duration(sum(times))),
        ("Median, and slowest", f"{duration(times[total // 2])}, {duration(times[-1])}"),
    ]
    table("Published variant sudoku", ["Measure", "Links"], rows)
    counts = Counter(each.obstacle for each in outcomes if each.obstacle)
    table("What stops the rest", ["Obstacle", "Links"], counts.most_common())
    named = [(each.name, "A wrong answer") for each in outcomes if each.wrong]
    named += [(each.name, each.obstacle) for each in outcomes if listed and each.obstacle]
    if named:
        table("Links", ["Link", "Obstacle"], named)


def run(options: Namespace) -> int:
    path = options.corpus / "wild-sudoku.jsonl"
    if not path.is_file():
        raise api.InputError("this is not the corpus; name it with --corpus", str(options.corpus))
    lines = corpus.lines_of(path)[:: max(options.every, 1)]
    outcomes = list(in_order(partial(measure, limit=options.limit), lines, options.jobs))
    _report(outcomes, options.list)
    return int(any(each.wrong for each in outcomes))
