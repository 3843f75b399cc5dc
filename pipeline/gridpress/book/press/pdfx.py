"""Turns a print file into PDF/X-1a:2001, by adding what the standard wants it to say of itself.

Colours, fonts and boxes are right from the time that the pages are drawn; preflight checks them.
"""

import re
from datetime import UTC, datetime
from io import BytesIO

from gridpress.book.contents import Book
from gridpress.draw.pdf import source_date
from gridpress.templates.printers import PDFX

_NO_YEAR = 2000


def as_pdfx(pdf: bytes, book: Book) -> bytes:
    import pikepdf
    from pikepdf import Dictionary, Name

    condition, date = book.output_condition, f"D:{dated(book):%Y%m%d%H%M%S}Z"
    with pikepdf.open(BytesIO(pdf)) as file:
        file.trailer.Info = file.make_indirect(
            Dictionary(
                Title=book.title,
                Creator="gridpress",
                Producer="gridpress",
                CreationDate=date,
                ModDate=date,
                Trapped=Name("/False"),
                GTS_PDFXVersion="PDF/X-1:2001",
                GTS_PDFXConformance=PDFX,
            )
        )
        if book.author:
            file.trailer.Info.Author = book.author
        file.Root.OutputIntents = [
            Dictionary(
                Type=Name.OutputIntent,
                S=Name.GTS_PDFX,
                OutputConditionIdentifier=condition,
                RegistryName="http://www.color.org",
                Info=condition,
            )
        ]
        # Many programs declare a transparency group on every page, which an inserted page brings
        # along. It changes nothing where all is opaque, and preflight refuses the other pages.
        for thing in file.objects:
            if isinstance(thing, pikepdf.Stream) and "/Group" in thing:
                del thing["/Group"]
        if "/ID" in file.trailer:  # or its first half would be kept, and be the same for all books
            del file.trailer["/ID"]
        file.save(
            out := BytesIO(),
            force_version="1.3",
            object_stream_mode=pikepdf.ObjectStreamMode.disable,
            deterministic_id=True,
        )
    return out.getvalue()


def dated(book: Book) -> datetime:
    """Never the clock's time, so that a book gives the same bytes each time."""
    years = map(int, re.findall(r"\b[12][0-9]{3}\b", book.imprint.year))
    return source_date() or datetime(max(years, default=_NO_YEAR), 1, 1, tzinfo=UTC)
