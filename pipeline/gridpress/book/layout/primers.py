"""The "How to play" of a book: each genre's rules and example, once for all its sections."""

from dataclasses import replace

from gridpress.book import matter
from gridpress.book.contents import Book, BookError
from gridpress.book.layout import prose
from gridpress.book.layout.chapters import Chapter, facing
from gridpress.book.layout.flow import Block, spaced
from gridpress.book.layout.packing import Page, pack
from gridpress.book.layout.tiles import Tile


def pages(book: Book, first: int) -> list[Page]:
    """From the page numbered `first`. Raises BookError."""
    t, title = book.template, book.template.say("how-to-play")
    primers = [Chapter(book, primer, 0) for primer in book.primers]
    if problems := [problem for primer in primers for problem in primer.problems]:
        raise BookError(problems)
    done: list[Page] = []
    words = matter.markdown(book.how_to_play, t)
    waiting: list[Block | Tile] = [*prose.masthead(title, "", t), *spaced(words, t.beat)]
    last: Chapter | None = None  # the primer that `waiting` ends with

    def packed() -> list[Page]:
        return pack(last.filled(waiting) if last else waiting, t) if waiting else []

    for primer in primers:
        things = primer.opening
        if len(primers) > 1:
            name = prose.text(primer.section.title, "subtitle", t, t.beat * 1.5)
            things = [*(replace(block, keep=True) for block in name), *things]
        # Rules stay with their example, so a primer that would be cut begins a page.
        cut = waiting and len(pack([*waiting, *things], t)) > len(pack(waiting, t))
        if cut and (last or words) and len(pack(things, t)) == 1:
            done, waiting = done + packed(), []
        waiting, last = [*waiting, *things], primer
        if primer.walkthrough:
            filler = primer.section.title if done else title
            done += facing(packed(), first + len(done), filler, t)
            done, waiting = done + pack(primer.walkthrough, t), []
    return done + packed()
