"""A PNG is a picture of the PDF, so the two cannot differ."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import sqrt
from threading import Lock

import pypdfium2

from gridpress.model.errors import InputError

_MOST_PIXELS = 50e6
_TURN = Lock()  # PDFium serves one thread at a time


def to_png(pdf: bytes, dpi: float) -> bytes:
    """The first page."""
    with _opened(pdf) as document:
        return _picture(document[0], dpi / 72)


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """The width and height of each page in points, once it is trimmed."""
    with _opened(pdf) as document:
        return [_trimmed(page).get_size() for page in document]


def page_picture(pdf: bytes, number: int, width: int) -> bytes:
    """A page, counted from 1, as it is once trimmed: a PNG so many pixels wide."""
    if width < 1:
        raise InputError("a picture is at least one pixel wide")
    with _opened(pdf) as document:
        if not 1 <= number <= len(document):
            raise InputError(f"there is no page {number}; this PDF has {len(document)}")
        page = _trimmed(document[number - 1])
        return _picture(page, (width - 1e-6) / page.get_width())  # as the size is rounded up


@contextmanager
def _opened(pdf: bytes) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with _TURN, pypdfium2.PdfDocument(pdf) as document:
            yield document
    except pypdfium2.PdfiumError as error:
        raise InputError("this PDF is damaged, or has a password") from error


def _trimmed(page: pypdfium2.PdfPage) -> pypdfium2.PdfPage:
    page.set_cropbox(*page.get_trimbox())
    return page


def _picture(page: pypdfium2.PdfPage, scale: float) -> bytes:
    """A huge page gets fewer dots to the inch."""
    scale, out = min(scale, sqrt(_MOST_PIXELS / (page.get_width() * page.get_height()))), BytesIO()
    page.render(scale=scale).to_pil().save(out, "PNG", dpi=(scale * 72, scale * 72))
    return out.getvalue()
