"""Finds the fonts that a template or a book file names."""

import os
from pathlib import Path

from gridpress.draw.fonts import file_and_style, licence_warning
from gridpress.model.errors import InputError
from gridpress.model.files import Admit
from gridpress.model.notices import warning_at
from gridpress.templates.schema import Settings

BUNDLED = Path(__file__).parent / "fonts"


def find_font(name: str, folder: Path, admit: Admit, beside: str = "template") -> str:
    """Its full path, with any `#style`. It is looked for in `folder`, then among ours."""
    file, style = file_and_style(Path(name))
    for path in (folder / file, BUNDLED / file):
        if os.path.isfile(path):  # noqa: PTH113 - Path's refuses a long name
            if path.parent != BUNDLED:
                admit(path)
            # The ending that shows where the style starts may be the link's and not its target's.
            return f"{path.absolute()}#{style}" if style else str(path.resolve())
    raise InputError(f"there is no such font file; put it beside the {beside}", str(folder / file))


def licence_warnings(settings: Settings) -> list[str]:
    """Only a warning: the user may hold a licence that the font's own flags do not show."""
    fonts = map(Path, dict.fromkeys((*settings.fonts.values(), *settings.fallback)))
    theirs = (font for font in fonts if font.parent != BUNDLED.resolve())
    return [warning_at(font, cause) for font in theirs if (cause := licence_warning(font))]
