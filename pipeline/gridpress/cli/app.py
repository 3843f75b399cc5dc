"""The list of commands, and the one place where errors become exit statuses."""

import atexit
import gc
import os
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from gridpress import api
from gridpress.cli.terminal import BAD_INPUT, say

# Each is the function of that name, in the module of that name.
COMMANDS = (
    *("verify", "convert", "render", "explain", "grade", "generate"),
    *("new", "build", "preflight", "schema", "genres", "formats"),
)


def app_of(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    # Plain help: it appears sooner than rich's, and keeps brackets in our text as they are.
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_about)
    for name in commands:
        command = getattr(import_module(f"gridpress.cli.{name}"), name)
        app.command(no_args_is_help=name not in ("genres", "formats"))(command)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("gridpress", version("gridpress"))
        raise typer.Exit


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
    atexit.register(gc.freeze)  # nor is it worth seeking any as the process ends
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # titles are Unicode, whatever the locale says
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    asked = [name for name in sys.argv[1:2] if name in COMMANDS]  # the others need not load
    try:
        app_of(asked or COMMANDS)(prog_name="gridpress")
    except api.InputError as error:
        say(f"error: {error}")
        sys.exit(BAD_INPUT)
    except BrokenPipeError:  # as in `gridpress verify ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
