"""What a book file says under `cover:`. The art is only named here, and opened later."""

from pathlib import Path

from gridpress.book.contents import CoverChoices
from gridpress.book.source.bounds import Bounds
from gridpress.book.source.forms import COLOUR, left_empty
from gridpress.book.source.keys import COVER, among
from gridpress.formats.yaml.nodes import Node


def cover_choices(node: Node | None, folder: Path, bounds: Bounds) -> CoverChoices:
    if node is None:
        return CoverChoices()
    report, values = bounds.report, {}
    with report.noting(node):
        if not isinstance(node.value, dict):
            raise node.error("write it like 'cover: {front: art.png}' or 'cover: {design: band}'")
        fields = node.fields()
        # YAML takes a colour without quotes for a comment, which leaves its key empty.
        fields |= {
            k: v for k, v in left_empty(node).items() if k in COVER and COVER[k].form is COLOUR
        }
        values = report.values(fields, COVER)
        art = [key for key in ("front", "wrap") if key in values]
        for key in art:
            values[key] = folder / values[key]
            report.inputs.append(values[key])
            with report.noting(fields[key]):
                bounds.admit(values[key])
        if "badge" in values:
            report.texts.append((fields["badge"].place, values["badge"]))
        if art[1:]:
            raise fields["wrap"].error("give 'front' or 'wrap', not both")
        if not art and values.get("lettering") is False:
            cause = "'lettering: false' needs your art, under 'front' or 'wrap'"
            raise fields["lettering"].error(cause)
    return CoverChoices(**among(values, COVER))
