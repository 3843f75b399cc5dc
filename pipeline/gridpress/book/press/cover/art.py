"""The editor's own art, checked for its proportions, bleed and resolution, and put in place."""

from dataclasses import dataclass
from math import ceil
from pathlib import Path

from gridpress.book.press.cover.colours import LEAST_CONTRAST, contrast
from gridpress.book.press.cover.jacket import Jacket, Part
from gridpress.draw.box import INCH, Box, Placed, Raster
from gridpress.draw.extent import Extent
from gridpress.draw.images import PRINT_PPI, file_bytes, load_image, pixels
from gridpress.draw.pdf_pages import picture_of
from gridpress.model.errors import InputError
from gridpress.model.notices import Notice, warning_at
from gridpress.model.sheet import Colour
from gridpress.templates.printers import Size, inches, printer

_PDF_PPI = 450
_SLACK = 0.02 * INCH  # a few pixels, lost in rounding
_WRAP_SLACK = INCH / 16  # so each fold moves by half of what vendors allow themselves
_MOST_CUT = 0.12  # of a front's width or height
_MOST_LOST = 0.25  # of the area behind some words, where they cannot be read

_SOFT = "this art would print at {} ppi, and look blurred"


@dataclass(frozen=True, slots=True)
class Art:
    jacket: Jacket
    raster: Raster
    lies: Extent  # the whole picture, with what is cut off
    shows: Extent

    @property
    def part(self) -> Part:
        lies, shows = self.lies, self.shows
        clip = (shows.left, shows.top, shows.width, shows.height)
        ink = Placed((lies.left, lies.top), lies.width, lies.height, self.raster, clip)
        return 0, 0, Box(0, 0, (ink,))

    def check_under(self, area: Extent, colour: Colour, words: str) -> None:
        """Warns if words of this colour would be lost in that part of the picture."""
        scale, (x, y) = self.raster.width / self.lies.width, self.lies[:2]
        left, top, right, bottom = (
            round((side - origin) * scale) for side, origin in zip(area, (x, y, x, y), strict=True)
        )
        behind = pixels(self.raster).crop((left, top, right + 1, bottom + 1))
        data = behind.resize((16, 16)).convert("RGB").tobytes()
        spots = ["#" + data[n : n + 3].hex() for n in range(0, len(data), 3)]
        if sum(contrast(colour, spot) < LEAST_CONTRAST for spot in spots) > _MOST_LOST * len(spots):
            said = f"the {words} is hard to read on the art; choose another"
            self.jacket.warn(f"{said} 'ink'", "cover.ink", plain=f"{said} colour for the lettering")


def in_pixels(size: Size) -> str:
    return "{} x {} pixels".format(*(ceil(round(side / INCH * PRINT_PPI, 3)) for side in size))


def artwork(jacket: Jacket) -> Art | None:
    choices, wrap = jacket.book.cover, jacket.wrap
    if not (path := choices.wrap or choices.front):
        return None
    raster, faults = _opened(path, jacket), list[str]()
    shows = Extent(0 if choices.wrap else wrap.fold.right, 0, *wrap.size)
    size, bleed = (shows.width, shows.height), wrap.bleed
    needs = (
        f"the {'whole wrap' if choices.wrap else 'front'} needs {in_pixels(size)} "
        f"({inches(size)} at {PRINT_PPI} ppi{', bleed included' * bool(bleed)}"
        + (f", with a spine of {wrap.spine / INCH:.3f} in)" if choices.wrap else ")")
    )

    def measured(cause: str) -> Notice:
        said = f"{cause}: it is {raster.width} x {raster.height} pixels, and {needs}"
        return Notice(said, setting="cover.art")

    def off(width: float, height: float) -> float:
        return abs(raster.width * height / raster.height - width)

    fills = shows
    if not choices.wrap and off(shows.width + bleed, shows.height) <= _SLACK:
        fills = shows._replace(left=shows.left - bleed)  # it has bleed at the spine too
    scale = max(fills.width / raster.width, fills.height / raster.height)
    spare = raster.width * scale - fills.width, raster.height * scale - fills.height
    lies = fills.inset(-spare[0] / 2, -spare[1] / 2)
    if (miss := off(fills.width, fills.height)) > (_WRAP_SLACK if choices.wrap else _SLACK):
        trim = (shows.width - 2 * bleed, wrap.trim[1]) if choices.wrap else wrap.trim
        bare = off(*trim) <= min(miss, _SLACK)
        cause = "this art has no bleed" if bare else "this art has the wrong proportions"
        cut = max(spare[0] / lies.width, spare[1] / lies.height)
        if choices.wrap or cut > _MOST_CUT:
            faults.append(cause)
        loss = (
            "is enlarged and loses its edges" if bare else f"loses {ceil(cut * 100)}% at its edges"
        )
        jacket.warnings.append(warning_at(path, measured(f"{cause}, so it {loss}")))
    if (ppi := round(INCH / scale)) < PRINT_PPI:
        if printer(jacket.book.printer).vendor:
            faults.append(_SOFT.format(ppi))
        jacket.warnings.append(warning_at(path, measured(_SOFT.format(ppi))))
    if faults:
        raise InputError(measured("; ".join(faults)), str(path))
    return Art(jacket, raster, lies, shows)


def check_wrap(jacket: Jacket, path: Path) -> None:
    """As far as it can be judged before the spine is known. Raises InputError."""
    raster, (width, height), faults = _opened(path, jacket), jacket.wrap.size, []
    if raster.width * height / raster.height < width - jacket.wrap.spine - _WRAP_SLACK:
        faults.append("this art is too narrow for the back and the front")
    ppi = round(raster.height * INCH / height)
    if ppi < PRINT_PPI and printer(jacket.book.printer).vendor:
        faults.append(_SOFT.format(ppi))
    if faults:
        said = (
            f"{'; '.join(faults)}: it is {raster.width} x {raster.height} pixels, and the whole "
            f"wrap needs {in_pixels((width - jacket.wrap.spine, height))}, plus the spine's width"
        )
        raise InputError(Notice(said, setting="cover.art"), str(path))


def _opened(path: Path, jacket: Jacket) -> Raster:
    return _flattened(path, jacket) if path.suffix.lower() == ".pdf" else load_image(path)


def _flattened(path: Path, jacket: Jacket) -> Raster:
    """A PDF becomes pixels, so that its fonts, colours and transparency cannot fail in print."""
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(file_bytes(path)) as document:
            if len(document) != 1:
                cause = f"cover art is one page, and this PDF has {len(document)}"
                raise InputError(cause, str(path))
            page = document[0]
            page.set_cropbox(*page.get_bleedbox())  # without any printer's marks
            zoom = jacket.wrap.size[1] / page.get_height()
            for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                if (ppi := round(picture.get_metadata().horizontal_dpi / zoom)) < PRINT_PPI:
                    said = f"a picture in it would print at {ppi} ppi, and {PRINT_PPI} are needed"
                    jacket.warnings.append(warning_at(path, Notice(said, setting="cover.art")))
            return picture_of(page, zoom * _PDF_PPI / INCH)
    except pypdfium2.PdfiumError as error:
        raise InputError("this PDF is damaged, or has a password", str(path)) from error
