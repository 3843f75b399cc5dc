"""gridpress grade"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import TypeVar

from typer import Exit

from gridpress import api
from gridpress.cli import options
from gridpress.cli.inputs import complaint, read_all, tell_remarks, with_meanings, worked
from gridpress.cli.terminal import BAD_INPUT, FAILED, WELL, plain, say

Result = TypeVar("Result")


def grade(
    inputs: options.Inputs,
    as_json: options.Json = False,
    timeout: options.Timeout = options.TIMEOUT,
    jobs: options.Jobs = None,
    format: options.From = None,
    genre: options.GenreName = None,
    rules: options.Rules = None,
    read_as: options.Meanings = None,
    no_infer: options.NoInfer = False,
) -> None:
    """Estimate each puzzle's difficulty, from one to five stars."""
    entries = read_all(inputs, format, genre, rules, read_as)
    if not no_infer:
        entries = with_meanings(entries, timeout, jobs)
    done = 0
    work = partial(api.grade, timeout=timeout, infer=False)
    for source, found in answered("Grading", work, entries, jobs, as_json):
        line = json.dumps(record(source, found)) if as_json else plain(headline(source, found))
        print(f"{line}\n", end="", flush=True)
        done += 1
    raise Exit(status(entries, done))


def record(source: str, grade: "api.Grade") -> dict[str, object]:
    found = {"difficulty": grade.difficulty, "score": grade.score, "hardest": grade.hardest}
    return {"source": source, **found}


def headline(source: str, grade: "api.Grade") -> str:
    stars = ("★" * grade.difficulty).ljust(5, "☆")
    return f"{source}: {stars} score {grade.score:.2f}, hardest step: {grade.hardest}"


def status(entries: Sequence["api.Entry"], done: int) -> int:
    if not all(entry.puzzle for entry in entries):
        return BAD_INPUT
    return WELL if done == len(entries) else FAILED


def answered(
    doing: str,
    work: Callable[["api.Puzzle"], Result],
    entries: Sequence["api.Entry"],
    jobs: int | None,
    as_json: bool,
) -> Iterator[tuple[str, Result]]:
    """Sources with their results. An entry that has none is told of in its turn."""
    puzzles = [entry.puzzle for entry in entries if entry.puzzle]
    with closing(worked(doing, partial(_tried, work), puzzles, jobs)) as results:
        for entry in entries:
            if entry.puzzle is None:
                verdict, cause = "unreadable", complaint(entry)
                say(f"error: {cause}")
            elif isinstance(result := next(results), api.NotExplained):
                verdict, cause = result.verdict, result.message
                say(f"{entry.source}: {cause}")
            else:
                tell_remarks(entry.source, entry.puzzle)
                yield entry.source, result
                continue
            if as_json:
                blank = {"source": entry.source, "difficulty": None, "score": None}
                print(json.dumps({**blank, "verdict": verdict, "error": cause}), flush=True)


def _tried(
    work: Callable[["api.Puzzle"], Result], puzzle: "api.Puzzle"
) -> "Result | api.NotExplained":
    try:
        return work(puzzle)
    except api.NotExplained as refusal:
        return refusal
