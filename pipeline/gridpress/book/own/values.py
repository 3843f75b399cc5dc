"""A publisher's own text and pages, as plain values."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gridpress.draw.box import PdfPage, Raster

if TYPE_CHECKING:
    from gridpress.book.contents import Item

PLACES = ("first", "front", "start", "end", "back")
SIDES = ("right", "left", "next")
STYLES = ("text", "centred", "dedication")


class Markdown(str):
    """Text that knows where it was written, and holds the pictures and puzzles that it shows."""

    name: str = ""  # of its file
    first: int = 1  # the line of that file on which it starts
    folded: bool = False  # whether its lines are not the file's
    shown: "dict[tuple[int, int], Raster | Item]"  # by the `key` of each Illustration

    def place(self, line: int) -> str:
        """Of one of its lines, counted from 0."""
        return f"{self.name}:{self.first + (0 if self.folded else line)}"


@dataclass(frozen=True, slots=True)
class OwnPages:
    """One entry of a book's `pages`: text, or the pages of a PDF."""

    source: str
    at: str = "back"  # one of PLACES; or "before" or "after", with a section
    section: str = ""  # its title, or its number
    text: str = ""  # Markdown
    inserted: tuple[PdfPage, ...] = ()
    file: str = ""  # that those came from
    title: str = ""
    listed: str = ""  # its entry in the contents
    style: str = "text"
    side: str = "right"
    numbered: bool = True
