"""Plain text: grids as people type them, one-line sudoku, and our own labelled form."""

from gridpress.formats.base import Format
from gridpress.formats.text.reader import detect, read
from gridpress.formats.text.writer import write

FORMAT = Format("text", detect, read, write, join="\n\n".join)
