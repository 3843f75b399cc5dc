"""gridpress convert"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from gridpress.cli import options
from gridpress.cli.inputs import files_read, proofs_of, read_all, readable, tell_unproved
from gridpress.cli.terminal import BAD_INPUT, FAILED, WELL, say
from gridpress.model.errors import InputError
from gridpress.model.files import write_whole


def convert(
    inputs: options.Inputs,
    to: Annotated[str, Option("--to", metavar="FORMAT", help="See `gridpress formats`.")],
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
) -> None:
    """Write puzzles in another format."""
    from gridpress import api
    from gridpress.formats import find_format

    target = find_format(to)
    entries = read_all(inputs, format, genre, rules, read_as)
    found = readable(entries)
    status = WELL if len(found) == len(entries) else BAD_INPUT
    proofs = proofs_of([puzzle for _, puzzle in found], timeout, None) if solve else []
    texts = []
    for index, (source, puzzle) in enumerate(found):
        if solve and proofs[index].solution:
            puzzle = replace(puzzle, solution=proofs[index].solution)
        elif solve:
            tell_unproved(source, puzzle, proofs[index])
            status = max(status, FAILED)
            continue
        if no_solution:
            puzzle = replace(puzzle, solution=None)
        try:
            text, losses = api.convert(puzzle, to, allow_loss=allow_loss)
        except InputError as error:
            say(f"error: {source}: {error.cause}")
            status = max(status, FAILED)
            continue
        if losses:
            say(f"warning: {source}: {to} does not keep {', '.join(x.what for x in losses)}")
        texts.append(text)
    if texts:
        whole = target.join(texts).rstrip("\n") + "\n"
        if output:
            write_whole(output, whole.encode(), files_read(entries))
        else:
            print(whole, end="")
    raise Exit(status)
