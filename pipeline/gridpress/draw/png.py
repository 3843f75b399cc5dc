"""A PNG is a picture of the PDF, so the two cannot differ."""

from io import BytesIO
from math import sqrt

import pypdfium2

_MOST_PIXELS = 50e6


def to_png(pdf: bytes, dpi: float, width: int | None = None) -> bytes:
    """The first page. A huge one gets fewer dots to the inch, unless `width` gives its pixels."""
    out = BytesIO()
    document = pypdfium2.PdfDocument(pdf)
    try:
        page = document[0]
        scale = min(dpi / 72, sqrt(_MOST_PIXELS / (page.get_width() * page.get_height())))
        if width is None:
            dpi = scale * 72
        else:
            scale = (width - 0.001) / page.get_width()  # PDFium rounds up
        page.render(scale=scale).to_pil().save(out, "PNG", dpi=(dpi, dpi))
    finally:
        document.close()
    return out.getvalue()
