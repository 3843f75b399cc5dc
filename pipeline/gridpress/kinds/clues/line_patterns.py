"""What stands in for a line's colour in print. All are pale enough to write over.

A pattern is one or more pens, each drawn over the last, so a white one hollows a line out.
"""

from gridpress.model.sheet import GREY, LIGHT, WHITE, Pen

_MID = "#a0a0a0"
_DASHES = (0.235, 0.098)

BAND = Pen(LIGHT, 0.16)
PATTERNS: dict[str, tuple[Pen, ...]] = {
    "renban": (Pen(LIGHT, 0.36),),
    "palindrome": (Pen(_MID, 0.055),),
    "whispers": (Pen(LIGHT, 0.2, _DASHES),),
    "region-sum": (Pen(LIGHT, 0.24, (0, 0.333)),),
    "entropic": (Pen(LIGHT, 0.14, (0.3, 0.07, 0.06, 0.07)),),
    "modular": (Pen(_MID, 0.09, (0, 0.1667)),),
    "nabner": (Pen(_MID, 0.055, (0.15, 0.1)),),
    "zipper": (Pen(LIGHT, 0.32, (0.06, 0.065)),),
    "triangular-product": (BAND,),
    "dutch-whispers": (Pen(_MID, 0.22, _DASHES), Pen(WHITE, 0.11)),
    "chinese-whispers": (Pen(_MID, 0.28, (0.045, 0.08)), Pen(WHITE, 0.12)),
    "parity-line": (Pen(LIGHT, 0.22), Pen(WHITE, 0.14, (0.25, 0.25))),
    "same-parity": (Pen(LIGHT, 0.34), Pen(WHITE, 0.05)),
    "factor-line": (Pen(_MID, 0.26, (0.04, 0.21)), Pen(_MID, 0.045)),
    "same-difference": (Pen(_MID, 0.2), Pen(WHITE, 0.11)),
    "different-difference": (Pen(_MID, 0.3), Pen(WHITE, 0.22), Pen(_MID, 0.04)),
    "sequence-line": (Pen(_MID, 0.17, (0, 0.333)), Pen(_MID, 0.04)),
    "ambiguous-thermometer": (Pen(LIGHT, 0.32), Pen(WHITE, 0.06, (0.2, 0.133))),
    "unique-line": (Pen(LIGHT, 0.32), Pen(WHITE, 0.13, (0, 0.25))),
    "sum-line": (Pen(_MID, 0.24, (0, 0.25)), Pen(WHITE, 0.16, (0, 0.25))),
    "total-line": (Pen(GREY, 0.27), Pen(LIGHT, 0.22)),
    "product-line": (Pen(LIGHT, 0.32), Pen(GREY, 0.09, (0, 0.25))),
    "lunchbox": (Pen(_MID, 0.32), Pen(WHITE, 0.24), Pen(_MID, 0.24, (0.04, 0.21))),
    "colour-sum": (Pen(_MID, 0.11),),  # it must show on pale shading
}
"""By rule. Any other rule's line is the plain band."""

NUMBERED = {
    "whispers", "dutch-whispers", "chinese-whispers", "modular",
    "sum-line", "total-line", "product-line", "lunchbox",
}  # fmt: skip
"""Of those, the ones that may show a number."""
