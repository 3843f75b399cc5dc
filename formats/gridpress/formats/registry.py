"""The formats by name. Each is imported when it is first asked for."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from gridpress.formats.base import Format
from gridpress.model.errors import unknown

# In the order of detection: plain text takes almost anything, so it comes last.
_NAMES = (
    "opensudoku",
    "ipuz",
    "pzprv3",
    "pzl",
    "yaml",
    "sudokupad",
    "fpuzzles",
    "penpa",
    "sudokuwiki",
    "puzzlink",
    "tatham",
    "text",
)


@cache
def _load(name: str) -> Format:
    found: Format = import_module(f"gridpress.formats.{name}").FORMAT
    return found


class _Formats(Mapping[str, Format]):
    def __getitem__(self, name: str) -> Format:
        if name not in _NAMES:
            raise KeyError(name)
        return _load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


FORMATS: Mapping[str, Format] = _Formats()


def find_format(name: str) -> Format:
    """The format by its name, whatever the case and punctuation: `Penpa+`, `puzz.link`."""
    plain = "".join(filter(str.isalnum, name.lower()))
    if plain not in _NAMES:
        raise unknown("format", name, _NAMES)
    return FORMATS[plain]


def link_format(line: str) -> Format | None:
    return next((each for each in FORMATS.values() if each.link and each.detect(line)), None)
