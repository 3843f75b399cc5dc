"""Each room holds the digits from 1 to its size, and the deductions that start from a room."""

from collections.abc import Iterable, Sequence

from gridpress.kinds.clues.rooms import ROOMS, rooms_of
from gridpress.kinds.layers.room_digits import RoomDigits
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_name
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Known, Notebook, Premise, Reasoner, Scene, values_in
from gridpress.model.rule import Condition, Rule
from gridpress.rules.latin.distinct import Distinct

LARGEST_ROOM = 50  # cells; the work grows with the square of it


class OneToSize(Rule):
    """The layer keeps a digit within its room's size, so it is enough that none repeats."""

    name = "rooms"
    sentence = (
        "Each outlined room holds the digits from 1 to its number of cells, once each: "
        "a room of three cells holds 1, 2 and 3."
    )
    needs = (RoomDigits, ROOMS)

    def check(self, puzzle: Puzzle) -> None:
        room = max(rooms_of(puzzle), key=len)
        if not puzzle.of_kind(ROOMS.name) and len(room) > 9:
            raise InputError("the rooms are missing; give a map of them under 'regions'")
        if len(room) > LARGEST_ROOM:
            raise InputError(
                f"the room at {cell_name(room[0])} has {len(room)} cells, and the most is "
                f"{LARGEST_ROOM}; look for a missing wall"
            )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for room in filter(None, map(puzzle.board.among, rooms_of(puzzle))):
            yield FullRoom(room, say("room.at", "the room at {cell}", cell=cell_name(room[0])))

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        for room in premises:
            links = (link for spot in room.spots for link in notebook.unrepeated_at[spot])
            if room.spots[1:] and (outward := [link for link in links if link is not room]):
                yield Pointing(room, outward, notebook)


class FullRoom(Distinct):
    def stands(self, scene: Scene, spot: int) -> bool:
        return spot in scene.written

    def hidden_single(self, scene: Scene, spot: int, digit: int) -> list[Message]:
        seen: list[Message] = []
        if not scene.spots[1:]:
            said = say("room.single", "{cell} is a room of one cell, so it is 1")
        elif empty := set(scene.spots) - scene.written - {spot}:
            because, *seen = self._blockers(scene, spot, digit, empty)
            said = say(
                "room.only-place",
                "hidden single: the only place for {digit:a} in its room is {cell}, {why}",
            )(why=because)
        else:
            said = say("room.last", "{cell} is the last empty cell of its room, so it is {digit}")
        return [said(cell=scene.name(spot), digit=values_in(digit)), *seen]


class Pointing(Reasoner):
    """Wherever a room puts a digit, it bars that digit from some cell outside."""

    technique = "pointing"
    weight = 2.2
    in_chains = False

    def __init__(self, room: Premise, outward: Sequence[Premise], notebook: Notebook) -> None:
        super().__init__([room, *dict.fromkeys(outward)])
        place = {spot: number for number, spot in enumerate(self.spots)}
        self.barred = {  # for each digit and each of the room's cells, by place among the spots
            digit: [
                {place[other] for other in notebook.barred(spot, digit) if other not in room.spots}
                for spot in room.spots
            ]
            for digit in (1 << value for value in values_in(notebook.start[room.spots[0]]))
        }

    def narrowed(self, known: Known) -> Sequence[int] | None:
        left = list(known)
        for digit, each in self.barred.items():
            places = [barred for barred, mask in zip(each, known, strict=False) if mask & digit]
            for other in set.intersection(*places) if places else ():
                left[other] &= ~digit
            if tuple(left) != known:  # a step tells one digit
                break
        return left

    def reasons(self, scene: Scene) -> list[Message]:
        digit = scene.strikes[0][1]
        places = [spot for spot in scene.spots if scene.masks[spot] & digit]
        said = say(
            "room.pointing",
            "pointing: the {digit} of {room} is in {places}, and {n|either|each} of those is too "
            "close to {cells} for another {digit}",
        )(digit=values_in(digit), room=scene.subject, places=scene.listed(places, "or"))
        cells = scene.names(spot for spot, _ in scene.strikes)
        return [said(n=len(places) - 1, cells=cells), scene.conclusion]
