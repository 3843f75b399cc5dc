"""A volume: pages that are laid out, and not yet a PDF."""

from dataclasses import dataclass

from gridpress.draw.box import Box


@dataclass(frozen=True, slots=True)
class Bookmark:
    title: str
    page: int  # from 1
    level: int = 0


@dataclass(frozen=True, slots=True)
class Volume:
    pages: tuple[Box, ...]  # each of the trim size, padded to a count that the printer takes
    suffix: str = ""  # of its file's name, such as "-key"; none for the main volume
    bookmarks: tuple[Bookmark, ...] = ()
    warnings: tuple[str, ...] = ()
    inserted: tuple[tuple[int, str], ...] = ()  # pages from a PDF: each one's number and origin
