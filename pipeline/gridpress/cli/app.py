"""The list of commands, and the one place where errors become exit statuses."""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from gridpress import api
from gridpress.cli.terminal import BAD_INPUT, CLOSED_PIPE, say

# Each is the function of that name, in the module of that name.
COMMANDS = (
    *("verify", "draft", "convert", "render", "explain", "grade", "generate"),
    *("serve", "new", "build", "preflight", "schema", "genres", "formats"),
)
_UNWRITABLE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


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
        app.command(no_args_is_help=name not in ("serve", "genres", "formats"))(command)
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
        _run(app_of(asked or COMMANDS))
    except api.InputError as error:
        _stop(BAD_INPUT, f"error: {error}")
    except MemoryError:
        _stop(BAD_INPUT, "error: the memory ran out; try fewer --jobs, or a smaller puzzle")
    except BrokenPipeError:  # as in `gridpress verify ... | head`
        _stop(CLOSED_PIPE)
    except OSError as error:  # our own files' errors have all become InputError by now
        place = error.filename or ("standard output" if error.errno in _UNWRITABLE else "system")
        _stop(BAD_INPUT, f"error: {place}: {error.strerror or error}")


def _run(app: typer.Typer) -> None:
    try:
        app(prog_name="gridpress")
    except SystemExit as stop:
        if isinstance(stop.__context__, BrokenPipeError):  # typer makes it 1, as if a proof failed
            raise stop.__context__ from None
        if sys.stdout:
            sys.stdout.flush()  # at exit it would be too late to tell of a failure
        raise


def _stop(status: int, message: str = "") -> NoReturn:
    """What a stream cannot take is dropped, or Python would try again at exit, and complain."""
    with suppress(OSError):
        if message:
            say(message)
    for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)
