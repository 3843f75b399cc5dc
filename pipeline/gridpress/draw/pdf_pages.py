"""The pages of someone's PDF: measured, and turned into forms that another PDF can show."""

from io import BytesIO
from pathlib import Path
from typing import Any

from gridpress.draw.box import PdfPage
from gridpress.draw.images import file_bytes
from gridpress.model.errors import InputError

Corners = tuple[float, float, float, float]  # left, bottom, right, top


def load_pages(path: Path) -> tuple[list[PdfPage], dict[int, str]]:
    """With what each page would lose by being placed, under its index. Raises InputError."""
    import pikepdf

    data, pages, losses = file_bytes(path), [], {}
    try:
        with pikepdf.open(BytesIO(data), attempt_recovery=False) as pdf:
            root: Any = pdf.Root
            if len(root.get("/OCProperties", {}).get("/D", {}).get("/OFF", ())):
                cause = "this PDF has hidden layers, which would print; export it without them"
                raise InputError(cause, str(path))
            for index, page in enumerate(pdf.pages):
                page.as_form_xobject().read_bytes()  # so that damage shows now
                pages.append(_measured(data, index, page))
                if len(page.obj.get("/Annots", ())):
                    losses[index] = "has links, comments or form fields, which are left out"
            if faults := pdf.get_warnings():  # what is recovered may lack parts
                raise pikepdf.PdfError(faults[0])
    except pikepdf.PasswordError:
        raise InputError("this PDF needs a password; save it without one", str(path)) from None
    except InputError:
        raise
    except (pikepdf.PdfError, AttributeError, RuntimeError, TypeError, ValueError) as error:
        cause = "this is not a PDF, or it is damaged; export it again"
        raise InputError(cause, str(path)) from error
    if not pages:
        raise InputError("this PDF has no pages", str(path))
    return pages, losses


def as_form(page: Any, bleed: float) -> Any:
    """Upright and in points, with the bottom left of its trim at the origin."""
    left, bottom, right, top = corners_of(page.trimbox)
    unit, form = _unit(page), page.as_form_xobject(handle_transformations=False)
    more = bleed / unit
    form.BBox = [left - more, bottom - more, right + more, top + more]
    matrices = (
        (1, 0, 0, 1, -left, -bottom),
        (0, -1, 1, 0, -bottom, right),
        (-1, 0, 0, -1, right, top),
        (0, 1, -1, 0, top, -left),
    )
    form.Matrix = [value * unit for value in matrices[_turns(page)]]
    return form


def _measured(data: bytes, index: int, page: Any) -> PdfPage:
    trim, outer, unit = corners_of(page.trimbox), corners_of(page.bleedbox), _unit(page)
    size = (trim[2] - trim[0]) * unit, (trim[3] - trim[1]) * unit
    if min(size) < 1:
        raise ValueError("a page has no size")
    bleed = max(abs(edge - own) for edge, own in zip(outer, trim, strict=True)) * unit
    width, height = reversed(size) if _turns(page) % 2 else size
    return PdfPage(data, index, width, height, bleed)


def corners_of(box: Any) -> Corners:
    a, b, c, d = map(float, box)
    return min(a, c), min(b, d), max(a, c), max(b, d)


def _unit(page: Any) -> float:
    return float(page.obj.get("/UserUnit", 1))


def _turns(page: Any) -> int:
    return int(page.obj.get("/Rotate", 0)) // 90 % 4
