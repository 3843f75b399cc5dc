"""TrueType fonts and their metrics. Text is never set in a font that lacks its glyphs."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from gridpress.model.errors import InputError

PLACEHOLDER = "\ufffd"
_STYLING = re.compile("[\ufe00-\ufe0f\U0001f3fb-\U0001f3ff]")  # variation selectors, skin tones


@dataclass(frozen=True, eq=False)
class Font:
    name: str  # as registered with ReportLab
    path: Path
    widths: dict[str, float]  # in ems, for every character that the font has
    cap_height: float


@cache
def load_font(path: Path) -> Font:
    try:
        # Named by content, so that the output does not depend on where the file is installed.
        name = "f" + hashlib.sha256(path.read_bytes()).hexdigest()[:10]
        font = TTFont(name, str(path))
    except OSError as error:
        raise InputError(f"cannot read this font: {error.strerror}", str(path)) from error
    except Exception as error:  # ReportLab's parser fails in many ways on a damaged font
        cause = "this is no TrueType font that may be embedded; use a .ttf file"
        raise InputError(cause, str(path)) from error
    pdfmetrics.registerFont(font)
    face = vars(font.face)
    glyphs = face["charToGlyph"]
    widths = {chr(code): em / 1000 for code, em in face["charWidths"].items() if glyphs.get(code)}
    return Font(name, path, widths, face["capHeight"] / 1000)


@dataclass(frozen=True, eq=False)
class Face:
    """A font, then those that stand in for the glyphs it lacks, which load only when needed."""

    paths: tuple[Path, ...]
    missing: set[str] | None = None  # if given, it collects what no font has, in place of an error

    @property
    def cap_height(self) -> float:
        return load_font(self.paths[0]).cap_height

    def font_for(self, char: str) -> Font:
        for font in map(load_font, self.paths):
            if char in font.widths:
                return font
        raise InputError(
            f"no font has the character {character_name(char)}; "
            "remove it, or list a TrueType font that has it under 'fallback' in a template"
        )

    def printable(self, char: str) -> str:
        if self.missing is None or any(char in load_font(path).widths for path in self.paths):
            return char
        self.missing.add(char)
        return PLACEHOLDER

    def width(self, text: str) -> float:
        """In ems."""
        return _ems(self, text)


@lru_cache(maxsize=8192)
def _ems(face: Face, text: str) -> float:
    return sum(width for _, _, width in runs(face, text))


def character_name(char: str) -> str:
    name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
    return f"'{char}' ({name})" if char.isprintable() else name


@lru_cache(maxsize=8192)
def runs(face: Face, text: str) -> tuple[tuple[Font, str, float], ...]:
    """The stretches of `text` that share a font, each with its width in ems."""
    shown = map(face.printable, _visible(text))
    parts = [(font, "".join(chars)) for font, chars in groupby(shown, face.font_for)]
    return tuple((font, part, sum(font.widths[char] for char in part)) for font, part in parts)


def _visible(text: str) -> str:
    """Accents composed, controls as spaces, and without the characters that have no shape."""
    chars = []
    for char in unicodedata.normalize("NFC", text):
        category = unicodedata.category(char)
        if category in ("Cc", "Zs", "Zl", "Zp"):
            chars.append(" ")
        elif category != "Cf" and not _STYLING.match(char):
            chars.append(char)
    return "".join(chars)
