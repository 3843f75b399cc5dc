"""Preflight: reads a finished PDF, anyone's, and lists what a printer's profile forbids.

Nothing here knows how the file was made. A file that cannot be read in full raises InputError.
"""

import warnings
from dataclasses import replace
from io import BytesIO

from gridpress.book.press.checks.findings import Finding, Findings, Job
from gridpress.model.errors import InputError
from gridpress.templates import printers
from gridpress.templates.printers import PDFX, Printer, Size

__all__ = ["Finding", "preflight"]


def preflight(
    pdf: bytes,
    printer: Printer | str,
    *,
    cover: bool = False,
    trim: Size | None = None,
    paper: str | None = None,
    pages: int | None = None,
    spine: float | None = None,
    pdfx: bool = False,
) -> list[Finding]:
    """`trim` is in points. A cover needs it, and the book's `pages`; `spine` is in inches.

    `pdfx` demands PDF/X-1a whatever the printer.
    """
    import pikepdf
    import pypdfium2
    from PIL.Image import DecompressionBombError

    from gridpress.book.press.checks import document, marks, resources, sheets, standard

    maker = printers.printer(printer) if isinstance(printer, str) else printer
    maker.stock(paper)
    kinds = (PDFX,) if pdfx else maker.pdfx
    job, found = Job(maker, cover, trim, paper, pages, pdfx=kinds), Findings()
    if cover:
        if trim is None or pages is None:
            raise InputError("to check a cover, give the book's trim and its count of pages")
        job = replace(job, spine=maker.spine(pages, paper, spine))
    try:
        with pikepdf.open(BytesIO(pdf), attempt_recovery=False) as file, warnings.catch_warnings():
            warnings.simplefilter("error", UserWarning)  # as for a page that ends in mid-command
            if not len(file.pages):
                raise InputError("this PDF has no pages")
            document.check(file, job, found)
            if job.pdfx:
                standard.check(file, job, found)
                resources.check_streams(file, found)
            pictured = marks.check(file, job, found)
            if faults := file.get_warnings():
                raise pikepdf.PdfError(faults[0])
        sheets.check(pdf, job, pictured, found)
    except pikepdf.PasswordError:
        found.add("encryption", "it needs a password, so nothing else could be checked")
    except InputError:
        raise
    except (
        pikepdf.PdfError,
        pypdfium2.PdfiumError,
        DecompressionBombError,
        UserWarning,
        # These come of an object of the wrong kind, such as a name where a number belongs.
        ArithmeticError,
        AttributeError,
        LookupError,
        OSError,  # of an image
        RuntimeError,
        TypeError,
        ValueError,
    ) as error:
        raise InputError("this is not a PDF, or it is damaged; export it again") from error
    return found.listed()
