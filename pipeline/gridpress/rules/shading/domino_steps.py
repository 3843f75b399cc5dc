"""What a cell's choice of partners rules out, before its domino is known."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice

from gridpress.model.message import Message, say
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea


class ChoiceOfPartner(Reasoner):
    """The premises are those of every cell. Each has the cell first, then its neighbours."""

    weight = 1.5
    wide = True
    in_chains = False

    def __init__(self, premises: Sequence[Premise]) -> None:
        super().__init__(premises)
        place = {spot: at for at, spot in enumerate(self.spots)}
        self.beside = {place[p.spots[0]]: [place[s] for s in p.spots[1:]] for p in premises}

    @abstractmethod
    def finds(self, known: Known) -> Iterator[tuple[int, int, list[int]]]:
        """Each cell to leave unshaded, with the cell that needs a partner, and its choices."""

    def choices(self, known: Known, cell: int) -> list[int]:
        return [other for other in self.beside[cell] if known[other] != OFF]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = list(known)
        for cell, _, _ in islice(self.finds(known), 1):
            kept[cell] = OFF
        return kept

    def told(self, scene: Scene, reason: Message) -> list[Message]:
        struck, cell, choices = next(self.finds(self.known(scene.masks)))
        names = {"struck": scene.name(self.spots[struck]), "cell": scene.name(self.spots[cell])}
        partners = scene.listed(sorted(self.spots[each] for each in choices), "or")
        return scene.so(reason(partners=partners, **names))


class Elbow(ChoiceOfPartner):
    technique = idea(
        "corner of a domino",
        "If a shaded cell has two partners to choose from, a cell next to both is unshaded.",
    )

    def finds(self, known: Known) -> Iterator[tuple[int, int, list[int]]]:
        for cell in (cell for cell, mask in enumerate(known) if mask == ON):
            choices = self.choices(known, cell)
            if [known[each] for each in choices] == [EITHER, EITHER]:
                for other in self.beside[choices[0]]:
                    if known[other] == EITHER and other in self.beside[choices[1]]:
                        yield other, cell, choices

    def reasons(self, scene: Scene) -> list[Message]:
        said = say("domino.elbow", "{cell} pairs with {partners}, and {struck} lies next to both")
        return self.told(scene, said)


class NoFreePartner(ChoiceOfPartner):
    technique = idea(
        "no free partner",
        "A cell is unshaded if each of its possible partners lies next to a shaded cell already.",
    )

    def finds(self, known: Known) -> Iterator[tuple[int, int, list[int]]]:
        taken = {o for cell, mask in enumerate(known) if mask == ON for o in self.beside[cell]}
        for cell in (cell for cell, mask in enumerate(known) if mask == EITHER):
            choices = self.choices(known, cell)
            if choices and cell not in taken and taken.issuperset(choices):
                yield cell, cell, choices

    def reasons(self, scene: Scene) -> list[Message]:
        said = say(
            "domino.no-partner",
            "{cell} could only pair with {partners}, which would join it to another shaded cell",
        )
        return self.told(scene, said)
