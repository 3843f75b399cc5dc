"""The marks that a setter calls decoration. That a puzzle is unique without them is no evidence."""

from collections.abc import Sequence

from gridpress.kinds.colours import colour_of, name_of
from gridpress.kinds.picking import role_key
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Role
from gridpress.puzzles.prose import DECORATION, Mention

_CALLED = {
    Role.SHADING: {"shade"},
    Role.LINE: {"line"},
    Role.WALL: {"line"},
    Role.CAGE: {"cage"},
    Role.SYMBOL: {"circle", "dot", "square", "diamond"},
}


def decoration_keys(puzzle: Puzzle, said: Sequence[Mention]) -> tuple[str, ...]:
    """As `read-as` names them. "The colours of the lines are cosmetic" leaves the lines a rule."""
    idle = [each for each in said if each.rule == DECORATION and (each.colours or each.marks)]
    ruled = [each for each in said if each.rule != DECORATION and (each.colours or each.marks)]
    looks = dict.fromkeys((m.role, name_of(colour_of(m))) for m in puzzle.unclaimed if idle)
    return tuple(
        f"{role_key(role)}@{colour}"
        for role, colour in looks
        if role in _CALLED
        if any(_speaks_of(each, role, colour) for each in idle)
        if not any(_speaks_of(each, role, colour) for each in ruled)
    )


def _speaks_of(mention: Mention, role: Role, colour: str) -> bool:
    in_colour = not mention.colours or colour in mention.colours
    return in_colour and (not mention.marks or not _CALLED[role].isdisjoint(mention.marks))
