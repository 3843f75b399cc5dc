"""Walkthroughs as a PDF of their own. Each opens a page, with its puzzle's rules."""

from collections.abc import Sequence

from gridpress.book.layout import key, prose
from gridpress.book.layout.flow import on_paper, paginate, spaced
from gridpress.book.render import write_pdf
from gridpress.book.walkthrough import pages
from gridpress.book.walkthrough.diagrams import IllustratedWalkthrough
from gridpress.draw.box import Box
from gridpress.templates.template import load


def document(
    walkthroughs: Sequence[IllustratedWalkthrough],
    template: str | None = None,
    language: str | None = None,
) -> bytes:
    t = load(template or "page").in_language(language)
    t = t.forgiving(set())  # a title's rare letter gets a placeholder
    printed: list[Box] = []
    for illustrated in walkthroughs:
        puzzle = illustrated.puzzle
        added = prose.added(puzzle, t)
        blocks = [
            *prose.masthead(prose.title_of(puzzle, t), prose.by(puzzle.about.author, t) or "", t),
            *spaced(prose.rules(prose.wording(puzzle, t), t), t.beat),
            *prose.passages(added, t),
            *key.blocks(puzzle, " ".join(passage.text for passage in added), t),
        ]
        steps = pages.blocks(illustrated, t, paginate(blocks, t.height)[-1].height)
        blocks += [*pages.heading(t, bool(added)), *steps]
        printed += (on_paper(body, t) for body in paginate(blocks, t.height))
    return write_pdf(printed, t.say("walkthrough"), "", t)
