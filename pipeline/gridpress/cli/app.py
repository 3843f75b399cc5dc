"""The list of commands, and the one place where errors become exit statuses."""

import gc
import os
import sys
from typing import Annotated

import typer

from gridpress.cli.build import build
from gridpress.cli.convert import convert
from gridpress.cli.explain import explain
from gridpress.cli.formats import formats
from gridpress.cli.generate import generate
from gridpress.cli.genres import genres
from gridpress.cli.grade import grade
from gridpress.cli.new import new
from gridpress.cli.preflight import preflight
from gridpress.cli.render import render
from gridpress.cli.schema import schema
from gridpress.cli.terminal import BAD_INPUT, say
from gridpress.cli.verify import verify
from gridpress.model.errors import InputError

# Plain help: it appears sooner than rich's, and keeps brackets in our text as they are.
app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    verify,
    convert,
    render,
    explain,
    grade,
    generate,
    new,
    build,
    preflight,
    schema,
    genres,
    formats,
):
    app.command(no_args_is_help=command not in (genres, formats))(command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("gridpress", version("gridpress"))
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    """From puzzle links to a press-ready book, with every puzzle proved to have one solution.

    Exit status: 0 all well; 1 a puzzle or a check failed; 2 bad input or usage.
    """


def main() -> None:
    gc.set_threshold(50_000)  # imports and encodings make many objects and few cycles
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # titles are Unicode, whatever the locale says
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="gridpress")
    except InputError as error:
        say(f"error: {error}")
        sys.exit(BAD_INPUT)
    except BrokenPipeError:  # as in `gridpress verify ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
