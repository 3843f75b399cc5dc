"""A genre with the layers, clue kinds and rules that one puzzle adds to it."""

from collections.abc import Sequence, Set
from dataclasses import replace

from gridpress.model.genre import Genre
from gridpress.model.kinds import ClueKind
from gridpress.model.layer import Layer
from gridpress.model.rule import Rule


def extended(genre: Genre, named: Set[Rule], addable: Sequence[Rule]) -> Genre:
    """Rules with clues of their own are on offer too, once all that they imply is there."""
    names = {name for rule in named for name in (rule.name, *rule.implies)}
    chosen = [rule for rule in addable if rule.name in names]
    offered = [r for r in addable if r.name in names or (r.reads and names.issuperset(r.implies))]
    gone = [part for rule in chosen for part in rule.replaces]
    parts = dict.fromkeys(part for rule in chosen for part in rule.adds)
    layers = tuple(part for part in parts if isinstance(part, Layer) and not genre.has(part))
    kinds = (p for p in parts if isinstance(p, ClueKind) and p.name not in genre.kinds)
    wider = replace(
        genre,
        layers=(*genre.layers, *layers),
        added_layers=(*genre.added_layers, *layers),
        clues=(*(kind for kind in genre.clues if kind not in gone), *kinds),
        rules=tuple(rule for rule in genre.rules if type(rule) not in gone),
    )
    own = {rule.name for rule in genre.variants}
    offered = [rule for rule in offered if rule.name not in own]
    # What a layer is, or a cell's value, is said before the rules that speak of it.
    variants = [*(r for r in offered if not r.reads), *genre.variants]
    variants += (rule for rule in offered if rule.reads)
    for rule in chosen:
        variants = [*map(rule.changed, variants)]
    fitting = (rule for rule in variants if rule.replaces or not any(n in gone for n in rule.needs))
    return replace(wider, variants=tuple(fitting))
