"""From laid-out pages to finished files, and the check of a finished file."""

from gridpress.book.press.checks import Finding, preflight
from gridpress.book.press.cover import cover_faults, cover_pdf, make_cover, make_guide
from gridpress.book.press.files import booklet_pdf, interior_pdf
from gridpress.book.press.pdfx import as_pdfx

__all__ = [
    "Finding",
    "as_pdfx",
    "booklet_pdf",
    "cover_faults",
    "cover_pdf",
    "interior_pdf",
    "make_cover",
    "make_guide",
    "preflight",
]
