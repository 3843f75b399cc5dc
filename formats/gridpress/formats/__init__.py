"""Puzzles to and from links and files. Each format is one module or package with a `FORMAT`."""

from gridpress.formats.base import Entry, Format, Hints, Loss
from gridpress.formats.reading import read, read_text
from gridpress.formats.registry import FORMATS, find_format
from gridpress.formats.writing import write

__all__ = [
    "FORMATS",
    "Entry",
    "Format",
    "Hints",
    "Loss",
    "find_format",
    "read",
    "read_text",
    "write",
]
