"""gridpress verify"""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from os.path import isfile
from pathlib import Path
from time import perf_counter
from typing import Annotated, Literal

from typer import Exit, Option

from gridpress import api
from gridpress.cli import options
from gridpress.cli.inputs import complaint, read_all, worked
from gridpress.cli.terminal import BAD_INPUT, FAILED, WELL, counted, say
from gridpress.cli.verdicts import json_line, text_report

BOOK = "book.yaml"


def verify(
    inputs: options.Inputs,
    as_json: options.Json = False,
    timeout: options.Timeout = options.TIMEOUT,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    engine: Annotated[
        Literal["sat", "constraint"], Option(help="constraint is the slow reference engine.")
    ] = "sat",
    cross_check: Annotated[
        bool, Option("--cross-check", help="Run both engines, and require that they agree.")
    ] = False,
    format: options.From = None,
    genre: options.GenreName = None,
    rules: options.Rules = None,
    read_as: options.Meanings = None,
    no_infer: options.NoInfer = False,
) -> None:
    """Prove that each puzzle has exactly one solution."""
    start = perf_counter()
    entries = [
        entry
        for source in inputs
        for entry in _with_book(Path(source), read_all([source], format, genre, rules, read_as))
    ]
    puzzles = [entry.puzzle for entry in entries if entry.puzzle]
    prove = partial(
        api.verify, timeout=timeout, engine=engine, cross_check=cross_check, infer=not no_infer
    )
    tally: Counter[str] = Counter()
    try:
        with closing(worked("Proving", prove, puzzles, jobs, scheduler)) as proofs:
            for entry in entries:
                if entry.puzzle:
                    proof = next(proofs)
                else:
                    proof = api.Proof(api.Verdict.UNREADABLE, notes=(complaint(entry),))
                report = (json_line if as_json else text_report)(entry, proof)
                print(f"{report}\n", end="", flush=True)  # one write, which Ctrl-C cannot split
                tally[proof.verdict] += 1
    except KeyboardInterrupt:
        say(f"Stopped after {tally.total()} of {counted(len(entries), 'puzzle')}.")
        raise Exit(130) from None
    if len(entries) > 1:
        counts = ", ".join(f"{count} {verdict}" for verdict, count in tally.most_common())
        say(f"{len(entries)} puzzles in {perf_counter() - start:.1f} s: {counts}")
    if len(puzzles) < len(entries):
        raise Exit(BAD_INPUT)
    raise Exit(WELL if tally.keys() == {api.Verdict.UNIQUE} else FAILED)


def _with_book(source: Path, entries: list["api.Entry"]) -> list["api.Entry"]:
    """A book file gives the puzzles that it lists. Its folder adds those that have no file."""
    if source.name == BOOK and not any(entry.puzzle for entry in entries):
        return [*_listed(source.parent, whole=True)] or entries
    if written := [*_listed(source, whole=False)]:
        # The folder's own complaint, that it holds no puzzle, no longer stands.
        return [*(each for each in entries if Path(each.source) != source), *written]
    return entries


def _listed(folder: Path, whole: bool) -> Iterator["api.Entry"]:
    if not isfile(folder / BOOK):  # noqa: PTH113 - Path's raises for a name as long as a link
        return
    with suppress(api.InputError):
        outline = (book := api.open_book(folder)).outline()
        for each in (each for section in outline.sections for each in section.puzzles):
            inside = each.source.startswith(f"{BOOK}:")
            # A file that is missing, or lies outside the folder, is no fault of the folder's.
            if whole or (inside and (each.puzzle or "://" in book.text_of(each.id)[0])):
                error = api.InputError(each.error) if each.error else None
                yield api.Entry(str(folder / each.source), each.puzzle, error)
        for problem in outline.problems if whole else ():
            yield api.Entry(str(folder / problem.place), error=api.InputError(problem.cause))
