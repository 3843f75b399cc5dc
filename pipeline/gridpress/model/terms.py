"""What a genre's players call the two states of a cell, or of a step of the loop."""

from typing import NamedTuple


class Term(NamedTuple):
    one: str  # r1c1 is ...
    many: str  # r1c1 and r1c2 are ...
    thing: str  # what is counted; its plural adds an s


class Terms(NamedTuple):
    on: Term = Term("shaded", "shaded", "shaded cell")
    off: Term = Term("unshaded", "unshaded", "unshaded cell")
