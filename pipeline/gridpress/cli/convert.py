"""gridpress convert"""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from typer import Exit, Option

from gridpress import api
from gridpress.cli import options
from gridpress.cli.inputs import read_all, readable, tell_unproved, with_meanings, worked
from gridpress.cli.terminal import BAD_INPUT, FAILED, WELL, say


def convert(
    inputs: options.Inputs,
    to: Annotated[
        str | None,
        Option(
            "--to", metavar="FORMAT", help="See `gridpress formats`. Default: as -o ends, or yaml."
        ),
    ] = None,
    output: Annotated[
        Path | None, Option("-o", "--output", help="A file, in place of standard output.")
    ] = None,
    allow_loss: Annotated[
        bool, Option("--allow-loss", help="Convert even if a rule or a clue is lost.")
    ] = False,
    solve: Annotated[bool, Option("--solve", help="Add the proved solution.")] = False,
    no_solution: Annotated[
        bool, Option("--no-solution", help="Leave out the solution and the answer check.")
    ] = False,
    timeout: options.Timeout = options.TIMEOUT,
    format: options.From = None,
    genre: options.GenreName = None,
    rules: options.Rules = None,
    read_as: options.Meanings = None,
    no_infer: options.NoInfer = False,
) -> None:
    """Write puzzles in another format."""
    target = api.format_for(output, to)
    entries = read_all(inputs, format, genre, rules, read_as)
    if solve and not no_infer:
        entries = with_meanings(entries, timeout)
    found = readable(entries)
    status = WELL if len(found) == len(entries) else BAD_INPUT
    proofs = []
    if solve:
        prove = partial(api.verify, timeout=timeout, infer=False)
        proofs = list(worked("Proving", prove, [puzzle for _, puzzle in found], None))
    texts = []
    for index, (source, puzzle) in enumerate(found):
        solution: api.Solution | Literal["stored"] | None = "stored"
        if solve and not (solution := proofs[index].solution):
            tell_unproved(source, puzzle, proofs[index], "it is left out")
            status = max(status, FAILED)
            continue
        try:
            text, losses = api.convert(
                puzzle, target, allow_loss=allow_loss, solution=None if no_solution else solution
            )
        except api.InputError as error:
            say(f"error: {source}: {error.cause}")
            status = max(status, FAILED)
            continue
        if lost := ", ".join(loss.what for loss in losses if not loss.obstacle):
            say(f"warning: {source}: {target} does not keep {lost}")
        for why in (loss.what for loss in losses if loss.obstacle):
            say(f"warning: {source}: {why}")
        texts.append(text)
    if texts and output:
        api.save(api.join(texts, target), output, inputs=entries)
    elif texts:
        print(api.join(texts, target), end="")
    raise Exit(status)
