"""gridpress convert"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from gridpress.cli import options
from gridpress.cli.inputs import files_read, proofs_of, read_all, readable, tell_unproved
from gridpress.cli.terminal import BAD_INPUT, FAILED, WELL, say
from gridpress.model.errors import InputError
from gridpress.model.files import write_whole

if TYPE_CHECKING:
    from gridpress.formats.base import Format

# The formats whose files have a name of their own; the others are saved as any text file.
_SUFFIXES = {".yaml": "yaml", ".yml": "yaml", ".pzl": "pzl", ".opensudoku": "opensudoku"}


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
) -> None:
    """Write puzzles in another format."""
    from gridpress import api
    from gridpress.formats import find_format

    target = find_format(to or "yaml") if output is None else _format_for(output, to)
    entries = read_all(inputs, format, genre, rules, read_as)
    found = readable(entries)
    status = WELL if len(found) == len(entries) else BAD_INPUT
    proofs = proofs_of([puzzle for _, puzzle in found], timeout, None) if solve else []
    texts = []
    for index, (source, puzzle) in enumerate(found):
        if solve and proofs[index].solution:
            puzzle = replace(puzzle, solution=proofs[index].solution)
        elif solve:
            tell_unproved(source, puzzle, proofs[index], "it is left out")
            status = max(status, FAILED)
            continue
        if no_solution:
            puzzle = replace(puzzle, solution=None)
        try:
            text, losses = api.convert(puzzle, target.name, allow_loss=allow_loss)
        except InputError as error:
            say(f"error: {source}: {error.cause}")
            status = max(status, FAILED)
            continue
        if losses:
            lost = ", ".join(loss.what for loss in losses)
            say(f"warning: {source}: {target.name} does not keep {lost}")
        texts.append(text)
    if texts:
        whole = target.join(texts).rstrip("\n") + "\n"
        if output:
            write_whole(output, whole.encode(), files_read(entries))
        else:
            print(whole, end="")
    raise Exit(status)


def _format_for(output: Path, to: str | None) -> "Format":
    """A name that promises something else is a slip, and may be that of a file worth keeping."""
    from gridpress.formats import find_format

    suffix = output.suffix.lower()
    if suffix in (".pdf", ".svg", ".png"):
        raise InputError("convert writes text; for a page, use gridpress render", str(output))
    promised = _SUFFIXES.get(suffix)
    if not (name := to or promised):
        raise InputError("this name does not tell the format; add --to", str(output))
    target = find_format(name)
    if promised and (target.link or target.name == "text"):
        raise InputError(f"{suffix} is not for {target.name}; end the name in .txt", str(output))
    return target
