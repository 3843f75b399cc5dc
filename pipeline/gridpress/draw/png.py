"""A PNG is a picture of the PDF, so the two cannot differ."""

from io import BytesIO
from math import sqrt

import pypdfium2

_MOST_PIXELS = 50e6


def to_png(pdf: bytes, dpi: float) -> bytes:
    """The first page. A huge one gets fewer dots to the inch."""
    out = BytesIO()
    document = pypdfium2.PdfDocument(pdf)
    try:
        page = document[0]
        scale = min(dpi / 72, sqrt(_MOST_PIXELS / (page.get_width() * page.get_height())))
        page.render(scale=scale).to_pil().save(out, "PNG", dpi=(scale * 72, scale * 72))
    finally:
        document.close()
    return out.getvalue()
