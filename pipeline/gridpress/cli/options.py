"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, BadParameter, Option

from gridpress import api

TIMEOUT = api.DEFAULT_TIMEOUT


Ending = Literal["pdf", "svg", "png"]


def ending(output: Path, *allowed: Ending) -> Ending:
    """The kind of file that an output's name asks for. It is checked before any work is done."""
    for kind in allowed:
        if output.suffix.lower() == f".{kind}":
            return kind
    raise api.InputError(f"the output's name must end in .{' or .'.join(allowed)}", str(output))


def _positive(seconds: float) -> float:
    if not seconds > 0:
        raise BadParameter("give a number of seconds above 0")
    return seconds


Inputs = Annotated[
    list[str],
    Argument(metavar="INPUT...", help="Links, files, folders, or - for standard input."),
]
From = Annotated[
    str | None, Option("--from", metavar="FORMAT", help="The input's format, if not as detected.")
]
GenreName = Annotated[
    str | None, Option("--genre", metavar="GENRE", help="The genre of input that names none.")
]
Rules = Annotated[
    list[str] | None,
    Option("--rules", metavar="A,B", help="Variant rules to add, such as doppelganger."),
]
Meanings = Annotated[
    list[str] | None,
    Option(
        "--read-as",
        metavar="MARKS=RULE",
        help="What a drawing's marks mean, such as outside=skyscrapers+numbered-rooms. Repeatable.",
    ),
]
Timeout = Annotated[
    float,
    Option("--timeout", metavar="S", callback=_positive, help="Seconds allowed for each puzzle."),
]
Jobs = Annotated[
    int | None, Option("--jobs", metavar="N", min=1, help="Worker processes. Default: all cores.")
]
Scheduler = Annotated[
    str | None,
    Option("--scheduler", metavar="ADDRESS", help="Work on a Dask cluster, not on this machine."),
]
LanguageName = Annotated[
    str | None, Option("--language", metavar="CODE|FILE", help="en, de, or a language file.")
]
NoInfer = Annotated[bool, Option("--no-infer", help="Do not work out a drawing's genre and rules.")]
Json = Annotated[bool, Option("--json", help="Print one line of JSON for each puzzle.")]
