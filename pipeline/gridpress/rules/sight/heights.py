"""The first ideas of Skyscrapers. Each reads a line of different digits, from its clue inwards."""

from collections.abc import Sequence

from gridpress.model.message import Message, counted, say
from gridpress.model.reasoning import (
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    is_open,
    mask_of,
    once_only,
    values_in,
)
from gridpress.model.reasoning.ideas import idea


class FromTheClue(Reasoner):
    partial = True
    in_chains = False  # the reasoner that follows the whole line finds nearly all of this

    def __init__(self, premises: Sequence[Premise], number: int, notebook: Notebook) -> None:
        super().__init__(premises)
        self.number = number
        self.digits, _ = once_only(self.known(notebook.start))


class RoomToClimb(FromTheClue):
    technique = idea(
        "room to climb",
        "A tall building cannot stand close to a large clue, since too few taller ones would be "
        "left to see behind it.",
    )
    weight = 1.6

    def hidden(self, known: Known) -> dict[int, int]:
        """The places of the buildings that are known to be hidden, each with one that hides it."""
        return {}

    def narrowed(self, known: Known) -> Sequence[int]:
        visible = self.digits
        for place in self.hidden(known):
            visible &= ~known[place]
        tallest_first, kept = values_in(visible)[::-1], list(known)
        for place in range(min(self.number - 1, len(known))):
            taller = self.number - 1 - place  # so many must be seen behind this cell
            if taller > len(tallest_first):
                return [0] * len(known)
            kept[place] &= (1 << tallest_first[taller - 1]) - 1
        return kept

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            return []
        known = self.known(scene.masks)
        behind = say("skyline.behind", "the {low} at {far} is hidden by the {high} at {near}")
        hidden = tuple(
            behind(
                low=values_in(known[far]),
                far=scene.name(self.spots[far]),
                high=values_in(known[near]),
                near=scene.name(self.spots[near]),
            )
            for far, near in self.hidden(known).items()
        )
        need = say("skyline.need", "{n:word} taller {n|one|ones} behind {cell}")
        needs = tuple(
            need(n=self.number - 1 - self.spots.index(spot), cell=scene.name(spot))
            for spot, _ in scene.strikes
        )
        climb = say("skyline.climb", "that means seeing at least {needs}")
        return [scene.demand, climb(needs=needs), *hidden, scene.conclusion]


class HiddenBuildings(RoomToClimb):
    technique = idea(
        "hidden buildings",
        "A building behind a taller one is never seen, so the clue must make its count from the "
        "other heights.",
    )
    weight = 1.8

    def hidden(self, known: Known) -> dict[int, int]:
        hidden: dict[int, int] = {}
        placed = [place for place, mask in enumerate(known) if not is_open(mask)]
        for index, place in enumerate(placed):
            tallest = max(placed[: index + 1], key=known.__getitem__)
            if known[tallest] > known[place]:
                hidden[place] = tallest
        return hidden


class Staircase(FromTheClue):
    """The line must have a cell for every digit, and the clue must see them all."""

    technique = idea("staircase", "A clue that sees every building has them in rising order.")
    weight = 1.6

    def narrowed(self, known: Known) -> Sequence[int]:
        return [
            mask & 1 << digit for mask, digit in zip(known, values_in(self.digits), strict=True)
        ]

    def reasons(self, scene: Scene) -> list[Message]:
        rise = say("skyline.rise", "that is all of them, and each must be taller than the last")
        return [scene.demand, *scene.so(rise)] if scene.strikes else []


class TallestFirst(FromTheClue):
    """The line must have a cell for every digit, and the clue must be a 1."""

    technique = idea("tallest first", "A clue of 1 stands next to the tallest building.")
    weight = 1.6

    def narrowed(self, known: Known) -> Sequence[int]:
        return known[0] & 1 << values_in(self.digits)[-1], *known[1:]


class OneMoreToSee(FromTheClue):
    technique = idea(
        "one more to see",
        "The first building is always seen. If the clue has room for no other before those that "
        "are sure to be seen, the first must be taller than all between.",
    )
    weight = 1.7

    def sure(self, known: Known) -> list[int]:
        """The places of the buildings that are seen since all taller ones stand behind them."""
        places: list[int] = []
        for digit in reversed(values_in(self.digits)):
            if 1 << digit not in known or len(places) == self.number - 1:
                break
            place = known.index(1 << digit)
            if not places or place < places[-1]:
                places.append(place)
        return places

    def narrowed(self, known: Known) -> Sequence[int]:
        sure = self.sure(known)
        end = min(sure, default=len(known))
        if len(sure) < self.number - 1 or end < 2:
            return known
        first, *between = known[:end]
        lower = values_in(once_only(between)[0])[: len(between)]
        first &= -2 << max(lower[-1], *(values_in(mask)[0] for mask in between))
        below = mask_of(range(first.bit_length() - 1))
        return first, *(mask & below for mask in between), *known[end:]

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            return []
        known = self.known(scene.masks)
        sure = self.sure(known)[::-1]
        first, *between = self.spots[: min(sure, default=len(known))]
        building = say("skyline.building", "the {digit} at {cell}")
        seen = tuple(
            building(digit=values_in(known[at]), cell=scene.name(self.spots[at])) for at in sure
        )
        said = say("skyline.sure", "it is sure to see {first} and {seen}")
        if seen[1:]:
            said = say("skyline.sure-all", "it is sure to see {first}, {seen}")
        hides = say("skyline.hide", "{first} must be taller than {cells}, to hide {n|it|them}")
        hides = hides(first=scene.name(first), cells=scene.listed(between), n=len(between))
        if not sure:
            hides = say("skyline.hide-line", "{first} must be taller than the other {cells}")
            hides = hides(first=scene.name(first), cells=counted(len(between), "cell"))
        last = say("candidates-left", "with the candidates left, that means {facts}")
        fresh = all(known[at] == self.digits for at in range(len(between) + 1))
        return [
            scene.demand,
            *([said(first=scene.name(first), seen=seen)] if sure else []),
            hides,
            scene.conclusion if fresh else last(facts=scene.facts),
        ]


def first_ideas(premises: Sequence[Premise], number: int, notebook: Notebook) -> list[Reasoner]:
    """The premises are the clue's, and then the plain ones within its line."""
    line = premises[0].spots
    if not any(p.condition.distinct and len(p.spots) == len(line) for p in premises):
        return []
    whole = once_only([notebook.start[spot] for spot in line])[0].bit_count() == len(line)
    kinds: list[type[FromTheClue]] = [RoomToClimb, OneMoreToSee, HiddenBuildings]
    if number == 1:
        kinds = [TallestFirst if whole else OneMoreToSee]
    elif whole and number == len(line):
        kinds = [Staircase]
    return [kind(premises, number, notebook) for kind in kinds]
