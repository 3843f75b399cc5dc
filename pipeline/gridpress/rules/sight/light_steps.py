"""How a solver reasons about bulbs and their light, and how each step is told."""

from collections.abc import Iterable, Iterator, Sequence

from gridpress.model.message import Message, say
from gridpress.model.puzzle import Spot
from gridpress.model.reasoning import EITHER, ON, Notebook, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.counting.counts import Count
from gridpress.rules.counting.crowding import AtLeastOne, LastPlace, crowding
from gridpress.rules.counting.scattering import AtMost

_ONLY_LIGHT = idea(
    "only light", "If only one place is left from which a cell can be lit, a bulb goes there."
)


class OneBulb(AtMost):
    """The spots are a stretch of a row or column between black cells."""

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        return [spot for spot, bulb in zip(self.spots, values, strict=True) if bulb]

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            return self.follows(scene)
        bulbs = scene.names(scene.having(ON))
        return [say("light.clash", "the bulbs at {cells} shine on each other", cells=bulbs)]

    def follows(self, scene: Scene) -> list[Message]:
        bulbs = set(scene.having(ON, (spot for each in scene.premises for spot in each.spots)))
        who = say("light.bulbs", "the {n|bulb|bulbs} at {cells}", cells=scene.names(bulbs))
        if bulbs == {spot for spot, _ in scene.latest}:
            who = say("light.they", "{n|it|they}")
        lit = scene.names(spot for spot, _ in scene.strikes)
        english = "{who} {n|lights|light} {lit}, where no other bulb can go"
        return [say("light.lights", english, who=who(n=len(bulbs)), n=len(bulbs), lit=lit)]


class NeedsLight(AtLeastOne):
    """The spots are a cell, then those from which it can be lit."""

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        return self.spots[:1]

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        reasoner = LastPlace([premise])
        reasoner.technique, reasoner.weight = _ONLY_LIGHT, 1.4
        yield reasoner

    def choice(self, scene: Scene) -> Message:
        cell, places = scene.name(scene.spots[0]), scene.listed(sorted(scene.having(EITHER)), "or")
        english = "{cell} is still dark, and needs a bulb at {places}"
        return say("light.choice", english, cell=cell, places=places)

    def reasons(self, scene: Scene) -> list[Message]:
        cell = scene.name(scene.spots[0])
        if not scene.strikes:
            return [say("light.dark", "nothing can light {cell}", cell=cell)]
        if scene.masks[scene.spots[0]] == EITHER:
            return scene.so_they(say("light.itself", "no other cell can light {cell}", cell=cell))
        source = scene.name(scene.strikes[0][0])
        english = "only {source} can still light {cell}"
        return scene.so(say("light.only", english, source=source, cell=cell))


def shutting_out(notebook: Notebook) -> Iterator[Reasoner]:
    for premise in notebook.premises:
        if isinstance(premise.condition, Count):
            yield from crowding(premise, notebook, "diagonal of a number", 1.8)
        elif isinstance(premise.condition, NeedsLight):
            yield from crowding(premise, notebook, "blocked light", 2.3)
