"""A section's `generate:` to items. Each puzzle is made once, and read from its file ever after."""

from dataclasses import replace
from pathlib import Path

from gridpress.book.contents import Item
from gridpress.book.source.bounds import Bounds
from gridpress.book.source.difficulty import stars_for, within_reach
from gridpress.book.source.keys import REQUEST
from gridpress.book.source.report import Report, Values
from gridpress.book.source.saving import Folder, saved
from gridpress.formats import Hints
from gridpress.formats.yaml import blocks
from gridpress.formats.yaml.nodes import Node
from gridpress.formats.yaml.reader import hints_in
from gridpress.generate.batch import Batch, batch_for
from gridpress.generate.counts import Amounts
from gridpress.generate.run import Generated, NotGenerated, RunOptions
from gridpress.model.errors import InputError
from gridpress.model.notices import warning_at

FOLDER = "generated"


class GeneratedPuzzles:
    def __init__(self, book: Path, report: Report, bounds: Bounds, options: RunOptions) -> None:
        self.store = Folder(book.parent / FOLDER, bounds.admit)
        self.report, self.bounds, self.options = report, bounds, options

    def items(self, listing: Node, hints: Hints, stars: bool = True) -> list[Item]:
        items: list[Item] = []
        if not listing.items():
            self.report.problems.append(listing.error("say what to make: a 'genre' and a 'size'"))
        for node in listing.items():
            with self.report.noting(node):
                values = self.report.values(fields := node.fields(), REQUEST)
                if values.keys() == fields.keys():
                    for key in (key for key in ("picture", "mask") if key in values):
                        values[key] = hints.folder / values[key]
                        self.report.inputs.append(values[key])
                        self.bounds.admit(values[key])
                    asked = fields["difficulty"].value if "difficulty" in fields else None
                    request = within_reach(_request(values, hints), asked)
                    found = self._puzzles(request, node.place)
                    items += [self._item(request, made, values.get("points")) for made in found]
        # A generated puzzle's difficulty is our grade, and no author's word.
        return items if stars else [replace(item, stars=None) for item in items]

    def _puzzles(self, request: Batch, place: str) -> list[Generated]:
        """Whenever the saved puzzles are not just those asked for, the editor hears of it."""
        kept, new = self.store.kept(request), []
        lacking = sum(made.number <= request.count for made in kept) < request.count
        if lacking and (real := self.bounds.outside(self.store.path)):
            cause = f"this is a link to {real}, and a build saves nothing outside the book's folder"
            raise InputError(f"{cause}; make it a plain folder", str(self.store.path))
        files = self.store.path / f"{request.name}-*.yaml"
        if not self.report.problems:  # a book that cannot be built should say so at once
            try:
                new = list(saved(request, self.options, self.store, kept))
            except NotGenerated as failure:
                self.report.shortfalls.append(InputError(failure.cause, place))
        if new:
            besides = f", besides the {len(kept)} already there" if kept else ""
            note = f"generated {len(new)} new as {files}{besides}; keep them with the book"
            self.report.warnings.append(warning_at(place, note))
        self.report.warnings += [warning_at(place, n) for made in new for n in made.puzzle.remarks]
        if spare := sum(made.number > request.count for made in kept):
            note = f"the count leaves out the last {spare} of {files}"
            self.report.warnings.append(warning_at(place, note))
        wanted = (made for made in (*kept, *new) if made.number <= request.count)
        return sorted(wanted, key=lambda made: made.number)

    def _item(self, request: Batch, made: Generated, points: int | None) -> Item:
        self.report.inputs.append(path := self.store.file(request, made.number))
        stars = stars_for(made.puzzle.about.difficulty or "")
        return Item(str(path), made.puzzle, stars=stars, points=points)


def _amounts(node: Node) -> Amounts:
    if isinstance(node.value, dict):
        return {rule: amount.text() for rule, amount in node.fields().items()}
    return node.text()


def _request(values: Values, section: Hints) -> Batch:
    # The rules are left to `batch_for`, as a layout may stand among them.
    hints = hints_in({key: node for key, node in values.items() if key != "rules"}, Hints())
    rules = values["rules"].names() if "rules" in values else ()
    for own in (rule.name for rule in section.defined if rule.name in (*section.rules, *rules)):
        raise InputError(f"{own} is a rule of your own, so puzzles cannot be generated for it")
    if not (genre := hints.genre or section.genre) or not values.keys() & {
        "size",
        "layout",
        "letters",
        "mask",
    }:
        raise InputError("'generate' needs a 'genre' and a 'size'")
    return batch_for(
        genre,
        str(blocks.size(values["size"])) if "size" in values else None,
        count=values.get("count", 1),
        difficulty=values.get("difficulty"),
        rules=(*section.rules, *rules),
        seed=values.get("seed", 0),
        symmetry=values.get("symmetry"),
        every_clue=values.get("every-clue", False),
        total=values.get("total", False),
        each=values.get("each"),
        picture=values.get("picture"),
        layout=blocks.layout(values["layout"]) if "layout" in values else None,
        letters=values.get("letters", ""),
        givens=values.get("givens"),
        clues=_amounts(values["clues"]) if "clues" in values else None,
        mask=values.get("mask"),
        codes=blocks.codes(values["solution-code"]) if "solution-code" in values else (),
    )
