"""From laid-out pages to finished files, and the check of a finished file."""

from gridpress.book.press.files import booklet_pdf, interior_pdf

__all__ = ["booklet_pdf", "interior_pdf"]
