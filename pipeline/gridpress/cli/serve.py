"""gridpress serve"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from gridpress.cli.terminal import say


def serve(
    folder: Annotated[
        Path | None,
        Argument(metavar="[BOOK_FOLDER]", help="Default: choose or start a book in the page."),
    ] = None,
    port: Annotated[
        int | None,
        Option(metavar="N", min=0, max=65535, help="Default: 8470, or the next that is free."),
    ] = None,
    no_browser: Annotated[
        bool, Option("--no-browser", help="Only print the page's address.")
    ] = False,
) -> None:
    """Make a book in a page of your browser. Only this computer can reach it."""
    from gridpress.web.server import run

    def listening(address: str) -> None:
        print(address, flush=True)
        say("The page is at that address. Every change is saved as you make it. Ctrl-C stops.")
        if not no_browser:
            import webbrowser
            from threading import Thread

            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    run(folder, port, listening)
    say("Stopped.")
