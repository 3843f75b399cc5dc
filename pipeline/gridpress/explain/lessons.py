"""The ideas behind the techniques that belong to no one rule."""

from gridpress.explain.steps import CASES, LOOK_AHEAD
from gridpress.model.reasoning.ideas import idea, lesson_of

__all__ = ["lesson_of"]

idea(
    "packing",
    "Count the ways in which a clue can be met in the room that it has, and keep what they share.",
)
idea("two clues", "Where two clues share cells, what one of them needs there limits the other.")
idea(
    LOOK_AHEAD,
    "Try a digit on or near a clue, and check it against that clue and the few rows, columns or "
    "boxes around it. If they cannot all be filled, it is wrong.",
)
idea("combination", "Try a value in your head. If it breaks a rule at once, it is wrong.")
idea("supposition", "Try a value, and follow what it forces. If that breaks a rule, it is wrong.")
idea(CASES, "When nothing simpler helps, go through every way to meet a few clues together.")
