"""Where each puzzle can be played: at its own `url`, or else by a link that holds no answer."""

from contextlib import closing, suppress
from dataclasses import replace

from gridpress import formats
from gridpress.book.contents import Book
from gridpress.book.proving.proofs import OnProgress
from gridpress.jobs.workers import in_order
from gridpress.model.errors import InputError
from gridpress.model.notices import warning_at
from gridpress.model.puzzle import Puzzle

_SITES = ("puzzlink", "sudokupad", "penpa")  # the shortest links first, for the sake of QR codes


def link_to(puzzle: Puzzle) -> str | None:
    """None if no site can hold all of its clues and rules, and let a solver finish it."""
    url = (puzzle.about.url or "").strip()
    if url.lower().startswith(("https://", "http://")):
        return url
    bare = replace(
        puzzle, solution=None, drawn_answer=None, about=replace(puzzle.about, notes=None)
    )
    for site in _SITES:
        if any(formats.find_format(site).obstacles(puzzle)):
            continue
        with suppress(InputError):
            text, losses = formats.write(bare, site)
            if not any(loss.serious for loss in losses):
                return text.strip()
    return None


def linked(book: Book, jobs: int | None, progress: OnProgress) -> tuple[Book, list[str]]:
    """The book with its links, and a warning for each puzzle that has none."""
    puzzles = [item.puzzle for item in book.items()]
    links: list[str | None] = []
    with closing(in_order(link_to, puzzles, jobs, batch=8)) as written:
        for link in written:
            links.append(link)
            progress("Linking", len(links), len(puzzles))
    each = iter(links)
    book = book.with_items(lambda item: replace(item, link=next(each)))
    cause = "no site can hold this puzzle, so it has no link; give it a 'url:'"
    return book, [warning_at(item.source, cause) for item in book.items() if not item.link]
