"""What the formats that hold drawings share: from marks to meaning, and meaning back to words."""

from gridpress.formats.drawing.codes import code_arrows
from gridpress.formats.drawing.meaning import Drawing, puzzle_of
from gridpress.formats.drawing.tagline import rules_text

__all__ = ["Drawing", "code_arrows", "puzzle_of", "rules_text"]
