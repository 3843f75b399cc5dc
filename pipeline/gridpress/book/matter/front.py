"""The title page, and the copyright page on its back."""

from dataclasses import replace

from gridpress.book.contents import Book
from gridpress.book.layout.flow import Block, depth, paragraph, spaced
from gridpress.book.matter.ornaments import device
from gridpress.draw.box import Box
from gridpress.draw.text import Style, lines, wrap
from gridpress.model.sheet import BLACK
from gridpress.templates.template import Template


def title_page(book: Book, kind: str = "") -> list[Block]:
    """`kind` tells one volume from another, such as "Instruction booklet"."""
    t, styles = book.template, book.template.styles
    label = replace(styles["label"], size=styles["body"].size, leading=t.beat)
    top = [
        Block(Box(t.width, t.height * 0.17)),
        *_centred(book.title, _fitted(book.title, styles["display"], t), t, 0),
        *_centred(book.imprint.subtitle, _larger(styles["byline"], 1.3), t, t.beat),
        Block(device(t), t.beat * 3),
        *_centred(book.author or "", _larger(styles["body"], 1.45), t, t.beat * 3),
        *_centred(kind, label, t, t.beat * 3),
    ]
    foot = _centred(book.imprint.publisher, label, t, 0)
    return [*top, *spaced(foot, max(t.beat, t.height - depth(top) - depth(foot) - t.beat))]


def copyright_page(book: Book) -> list[Block]:
    """It stands at the foot. With no year given it prints none: the clock is never read."""
    t, imprint = book.template, book.imprint
    holder = book.author or imprint.publisher
    usual = t.say("copyright", year=imprint.year, holder=holder) if holder else ""
    trusted = [item for item in book.items() if item.trusted]
    claim = "most-proved" if trusted else "all-proved"
    claim = "others-proved" if any(item.own_solution for item in trusted) else claim
    groups = (
        (imprint.copyright or usual).splitlines(),
        [imprint.edition, imprint.publisher and t.say("published", publisher=imprint.publisher)],
        [imprint.isbn and t.say("isbn", isbn=imprint.isbn)],
        [t.say(claim)],
    )
    note = replace(t.styles["note"], colour=BLACK)
    small = replace(note, face=t.styles["body"].face)
    name = ": ".join(filter(None, (book.title, imprint.subtitle)))
    blocks = paragraph(lines(name, note, t.width * 0.85))
    for group in groups:
        rows = [row for words in group for row in lines(words, small, t.width * 0.85)]
        blocks += paragraph(rows, small.leading * 0.7)
    return [Block(Box(t.width, max(t.height - depth(blocks), 0))), *blocks]


def _larger(style: Style, factor: float) -> Style:
    return replace(style, size=style.size * factor, leading=style.leading * factor)


def _fitted(title: str, style: Style, t: Template) -> Style:
    """Smaller, if a word would be cut or the title would take over the page."""
    for factor in (1, 0.9, 0.8, 0.7, 0.6):
        trial = _larger(style, factor)
        whole = all(trial.width(word) <= t.width for word in title.split())
        if whole and len(wrap(title, trial, t.width)) * trial.leading <= t.height * 0.25:
            break
    return trial


def _centred(words: str, style: Style, t: Template, above: float) -> list[Block]:
    """In lines of about equal length."""
    width, count = t.width, len(wrap(words, style, t.width))
    longest = max(map(style.width, words.split()), default=width)
    while count > 1 and width * 0.97 > longest and len(wrap(words, style, width * 0.97)) == count:
        width *= 0.97
    inset = (t.width - width) / 2
    rows = lines(words, style, width, "centre")
    return paragraph([Box(t.width, row.height, parts=((inset, 0, row),)) for row in rows], above)
