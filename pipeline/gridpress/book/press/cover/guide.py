"""A cover's measures: in a line, and as a sheet of the cover's own size to design on."""

from gridpress.book.press.cover.art import in_pixels
from gridpress.book.press.cover.jacket import Jacket, Part, drawn, patch, spun
from gridpress.book.press.cover.spine import why_blank
from gridpress.draw.box import INCH, MM, Box, Figure, Stroke, polyline, rectangle, stack
from gridpress.draw.extent import Extent
from gridpress.draw.images import PRINT_PPI
from gridpress.draw.text import line, lines, shorten
from gridpress.model.sheet import BLACK, WHITE, Colour
from gridpress.templates.printers import printer

_BLEED, _UNSAFE, _BARCODE, _FOLD = "#f7b9b9", "#dbe9f6", "#ffe680", "#0b5cad"


def measures(jacket: Jacket) -> str:
    wrap = jacket.wrap
    bleed = f"with {wrap.bleed / INCH:g} in of bleed" if wrap.bleed else "without bleed"
    return (
        f"cover {_length(*wrap.size)} {bleed}, {in_pixels(wrap.size)} at {PRINT_PPI} ppi; "
        f"spine {_length(wrap.spine)}"
    )


def guide_sheet(jacket: Jacket) -> list[Part]:
    wrap, (width, height) = jacket.wrap, jacket.wrap.size
    sheet = Extent(0, 0, width, height)
    trim = sheet.inset(wrap.bleed, wrap.bleed)
    safe = [wrap.back, wrap.front, *([] if why_blank(jacket) else [wrap.band])]
    folds = tuple(polyline(((x, 0), (x, height))) for x in (wrap.fold.left, wrap.fold.right))
    cut = rectangle(trim.left, trim.top, trim.width, trim.height)
    box, small = wrap.barcode, jacket.style("caption", 8, BLACK)
    label = stack(
        [line(s, small, 0, "centre") for s in ("Barcode", _length(box.width, box.height))]
    )
    return [
        patch(sheet, _BLEED),
        patch(trim, _UNSAFE),
        *(patch(area, WHITE) for area in safe),
        patch(box, _BARCODE),
        drawn(
            Figure((cut,), Stroke(BLACK, 0.75, cap="butt")),
            Figure(folds, Stroke(_FOLD, 0.75, (5, 3), "butt")),
        ),
        spun(label, 0, ((box.left + box.right) / 2, (box.top + box.bottom) / 2)),
        *_panel(jacket, jacket.back, "Back", _key(jacket)),
        *_panel(jacket, jacket.front, "Front", _facts(jacket)),
    ]


Row = tuple[Colour | None, str, str]  # a swatch, a name and its measures


def _key(jacket: Jacket) -> list[Row]:
    wrap, box, (_, height) = jacket.wrap, jacket.wrap.barcode, jacket.wrap.size
    safe, clear = wrap.rules.safe * INCH, wrap.spine_clear
    spine = f"On the spine, keep {_length(clear)} from each fold."
    if reason := why_blank(jacket):
        spine = f"No text on the spine: {reason}."
    return [
        (_BLEED, "Bleed", f"{_length(wrap.bleed)} all round. Fill it with art; it is cut off."),
        (BLACK, "Trim", f"{_length(wrap.size[0] - 2 * wrap.bleed, wrap.trim[1])}, opened flat."),
        (
            _FOLD,
            "Folds",
            f"{_length(wrap.fold.left)} and {_length(wrap.fold.right)} from the sheet's left edge.",
        ),
        (_UNSAFE, "No text", f"Within {_length(safe)} of the trim or a fold. {spine}"),
        (
            _BARCODE,
            "Barcode",
            f"{_length(box.left)} from the sheet's left edge, "
            f"and {_length(height - box.bottom)} from its foot.",
        ),
    ]


def _facts(jacket: Jacket) -> list[Row]:
    book, wrap, maker = jacket.book, jacket.wrap, printer(jacket.book.printer)
    front, ink = (wrap.size[0] - wrap.fold.right, wrap.size[1]), maker.most_ink(book.pdfx)
    paper = book.paper or next(iter(maker.papers))
    colour = "RGB" if ink is None else "CMYK" + f", with at most {ink:.0%} ink" * (ink < 4)
    title = shorten(book.title, jacket.style("caption", 10, BLACK), jacket.front.width * 0.9)
    return [
        (
            None,
            title,
            f"{maker.title}; {jacket.pages} pages on {paper} paper. "
            "Another count of pages changes the spine.",
        ),
        (None, "Whole sheet", f"{_length(*wrap.size)}; {in_pixels(wrap.size)} at {PRINT_PPI} ppi."),
        (None, "Front alone, with its bleed", f"{_length(*front)}; {in_pixels(front)}."),
        (None, "Front and back, trimmed", f"{_length(*wrap.trim)} each."),
        (None, "Safe area of each, in white", f"{_length(wrap.front.width, wrap.front.height)}."),
        (None, "Spine", f"{_length(wrap.spine)}."),
        (None, "Colour", f"{colour}. Hide this guide before you export."),
    ]


def _panel(jacket: Jacket, area: Extent, name: str, rows: list[Row]) -> list[Part]:
    size = min(11.5, jacket.unit * 2.9)
    bold, plain = jacket.heavy(size, BLACK, 1.3), jacket.style("caption", size, "#404040", 1.3)
    boxes = [line(name, jacket.heavy(size * 2.4, _FOLD))]
    for colour, term, said in rows:
        indent = 2 * size if colour else 0
        width = area.width - indent - 12
        words = stack([*lines(term, bold, width), *lines(said, plain, width)])
        swatch = [patch(Extent(0, 0, size * 1.3, size * 1.3), colour)] if colour else []
        boxes.append(Box(area.width, words.height, parts=(*swatch, (indent, 0, words))))
    return [(area.left + 6, area.top + 6, stack(boxes, size))]


def _length(*sides: float) -> str:
    imperial = " x ".join(f"{round(side / INCH, 4):g}" for side in sides)
    metric = " x ".join(f"{side / MM + 1e-6:.1f}" for side in sides)  # so that halves round up
    return f"{imperial} in ({metric} mm)"
