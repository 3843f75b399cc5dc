"""A book's folder, to look at and to change in place."""

from os import PathLike
from pathlib import Path

from gridpress.book.editing.folder import BookFolder, books_in, start


def open_book(folder: str | PathLike[str]) -> BookFolder:
    """The book whose `book.yaml` is in this folder. It opens even if that file is broken."""
    return BookFolder(Path(folder))


def start_book(folder: str | PathLike[str], title: str) -> BookFolder:
    """Start a book with a title and no puzzles. Nothing is overwritten."""
    return start(Path(folder), title)


def books_under(folder: str | PathLike[str]) -> list[tuple[Path, str]]:
    """The folder and the title of each book in this folder, or up to three levels below it."""
    return books_in(Path(folder))
