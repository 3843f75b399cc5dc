"""What a solver calls a cell, a note and a unit, and how a change of candidates is stated."""

from collections.abc import Iterable
from functools import cached_property

from gridpress.explain.board import Board, Masks, Part, Strikes, is_open, values_in
from gridpress.explain.words.phrases import listed
from gridpress.puzzles.checking import spot_name
from gridpress.rules.latin.distinct import Distinct

FEW = 3  # candidates that are quicker to name than those which went


def either(mask: int) -> str:
    return listed(values_in(mask), "or")


def both(mask: int) -> str:
    return listed(values_in(mask))


def a(digits: object) -> str:
    """'a 4', 'an 8', 'a 3 or 4'."""
    first = str(digits).replace(",", " ").split()[0]
    return f"{'an' if first in ('11', '18') or first[0] == '8' else 'a'} {digits}"


def tells_rest(mask: int, struck: int) -> bool:
    """Whether a strike is best told by the candidates that it leaves."""
    left = mask & ~struck
    return not is_open(left) or left.bit_count() <= min(FEW, struck.bit_count())


def struck_from(masks: Masks, strikes: Strikes) -> list[int]:
    left = list(masks)
    for spot, struck in strikes:
        left[spot] &= ~struck
    return left


class Names:
    def __init__(self, board: Board) -> None:
        self.board = board

    @cached_property
    def peers(self) -> list[set[int]]:
        """For each spot, those that may not repeat its digit."""
        peers: list[set[int]] = [set() for _ in self.board.spots]
        for part in self.board.parts:
            for spot in part.spots if isinstance(part.condition, Distinct) else ():
                peers[spot].update(other for other in part.spots if other != spot)
        return peers

    def noted(self, spot: int) -> str:
        """The unit whose lacking digit this spot is. Empty for a cell."""
        note = self.board.notes.get(self.board.spots[spot])
        return note.unit if note else ""

    def spot(self, spot: int) -> str:
        unit = self.noted(spot)
        return f"the digit that {unit} lacks" if unit else spot_name(self.board.spots[spot])

    def spots(self, spots: Iterable[int], conjunction: str = "and") -> str:
        return listed(map(self.spot, spots), conjunction)

    def unit(self, part: Part) -> str:
        assert isinstance(part.condition, Distinct)
        return part.condition.unit

    def kind_of_notes(self, part: Part) -> str:
        """'row' for the group of the digits that the rows lack. Empty for a group of cells."""
        return self.noted(part.spots[0]).partition(" ")[0]

    def holds(self, spot: int, mask: int) -> str:
        unit = self.noted(spot)
        return f"{unit} lacks {either(mask)}" if unit else f"{self.spot(spot)} is {either(mask)}"

    def facts(self, before: Masks, strikes: Strikes) -> str:
        """What the strikes leave, or what they take where that is shorter."""
        alike: dict[tuple[str, str, str], list[str]] = {}
        for spot, struck in strikes:
            left, unit = before[spot] & ~struck, self.noted(spot)
            if tells_rest(before[spot], struck):
                verbs = ("lacks", "each lack") if unit else ("is", "are each")
                said = (*verbs, either(left))
            elif unit:
                said = ("must hold", "must hold", both(struck))
            else:
                said = ("cannot be", "cannot be", either(struck))
            alike.setdefault(said, []).append(unit or self.spot(spot))
        facts = [
            f"{listed(who)} {many if who[1:] else one} {digits}"
            for (one, many, digits), who in alike.items()
        ]
        if facts[1:] and any(" or " in fact or " and " in fact for fact in facts):
            joint = "; " if any("," in fact for fact in facts) else ", "
            return joint.join([*facts[:-1], f"and {facts[-1]}"])
        return listed(facts)
