"""What a rule needs in order to make deductions, and to put them into words."""

from gridpress.model.reasoning.notebook import Note, Notebook, Premise
from gridpress.model.reasoning.reasoner import (
    CLOSED,
    EITHER,
    OFF,
    ON,
    Known,
    Masks,
    Reasoner,
    Strikes,
    after,
    is_open,
    mask_of,
    once_only,
    values_in,
)
from gridpress.model.reasoning.scene import Pattern, Scene

__all__ = [
    "CLOSED",
    "EITHER",
    "OFF",
    "ON",
    "Known",
    "Masks",
    "Note",
    "Notebook",
    "Pattern",
    "Premise",
    "Reasoner",
    "Scene",
    "Strikes",
    "after",
    "is_open",
    "mask_of",
    "once_only",
    "values_in",
]
