"""Divides a line that holds Arabic, Hebrew, Devanagari or the like into runs of one font."""

import re
import unicodedata
from dataclasses import replace
from functools import cache
from pathlib import Path

from fontTools.unicodedata import ot_tags_from_script, script, script_name
from uharfbuzz import StyleTag

from gridpress.draw.direction import SHAPED_SCRIPTS, directed, is_shaped, ordered
from gridpress.draw.fonts import PLACEHOLDER, Face, Font, load_font
from gridpress.draw.glyphs import clusters
from gridpress.draw.opentype import EM, opened
from gridpress.model.errors import InputError

_WORD = re.compile(f"\u061c|[{SHAPED_SCRIPTS}][{SHAPED_SCRIPTS}\u0300-\u036f\u200c\u200d]*|.")
_UNSEEN = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\xad]")
# These are illegible in a font that has their letters but no rules for joining them.
_JOINED = frozenset(
    "Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Tibt Mymr Khmr".split()  # noqa: SIM905
)
_WEIGHT = StyleTag.WEIGHT
_LAST_RESORT = "DejaVuSans.ttf"  # it is bundled, and so listed before the fonts that a user chose


def shaped_runs(face: Face, text: str) -> tuple[tuple[Font, str, float], ...]:
    """From left to right, each with its width in ems."""
    space = face.font_for(" ")
    shown, label = "", (space, "")
    labels: list[tuple[Font, str]] = []
    for word in _WORD.findall(text):
        if word == " " or _UNSEEN.fullmatch(word):
            pass  # it goes with what came before, so that a phrase is one run
        elif not is_shaped(word):
            word = "" if unicodedata.category(word) == "Cf" else face.printable(word)
            label = (face.font_for(word), "") if word else label
        elif font := _font_for(face, word):
            label = _spaced(font, space.widths[" "]), script(word[0])
        else:
            word, label = PLACEHOLDER * len(word), (face.font_for(PLACEHOLDER), "")
        shown += word
        labels += [label] * len(word)
    found = []
    for (font, _), part, leftward in ordered(shown, labels):
        if part := _UNSEEN.sub("", part):
            part = directed(part, leftward)
            found.append((font, part, sum(each.advance for each in clusters(font, part)) / EM))
    return tuple(found)


def _font_for(face: Face, word: str) -> Font | None:
    """One for the whole word, or its letters would not join. None if the face notes the lack."""
    letters = [char for char in word if unicodedata.category(char) != "Cf"]
    fonts = [font for font in _preferred(face.paths) if all(c in font.widths for c in letters)]
    joined = sorted({script(char) for char in letters if char.isalpha()} & _JOINED)
    for font in fonts:
        if all(_joins(font, name) for name in joined):
            return font
    lacking = [char for char in letters if face.printable(char) != char]
    if face.missing is not None:
        face.missing.update(lacking or letters)
        return None
    for char in letters:
        face.font_for(char)
    need = f"rules for joining {script_name(joined[0])}" if fonts else "all the letters"
    raise InputError(
        f"no font has {need} in '{word[:30]}'; list one made for this script under 'fallback'"
    )


@cache
def _preferred(paths: tuple[Path, ...]) -> list[Font]:
    """The face's own font, then the others by nearness in weight, so that headings are bold."""
    first, *others = map(load_font, paths)

    def distance(font: Font) -> tuple[bool, float]:
        one, other = (opened(each.path).get_style_value(_WEIGHT) for each in (first, font))
        return font.path.name == _LAST_RESORT, abs(one - other)

    return [first, *sorted(others, key=distance)]


@cache
def _joins(font: Font, name: str) -> bool:
    file = opened(font.path).face
    known = set(file.get_table_script_tags("GSUB"))
    return "morx" in file.table_tags or not known.isdisjoint(ot_tags_from_script(name))


@cache
def _spaced(font: Font, space: float) -> Font:
    """With the face's own word space, so that a line is as wide as its words and spaces."""
    return replace(font, widths={**font.widths, " ": space}, plain=False)
