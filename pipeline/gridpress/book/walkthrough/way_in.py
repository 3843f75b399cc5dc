"""A walkthrough that is cut short, for an example whose whole solve would crowd out the puzzles.

Pencil marks give each diagram of a 9x9 a page to itself, and its solve may have a dozen.
"""

from dataclasses import replace

from gridpress.book.layout.flow import Block, paginate, paragraph
from gridpress.book.walkthrough import pages
from gridpress.book.walkthrough.diagrams import IllustratedWalkthrough
from gridpress.draw.text import lines
from gridpress.puzzles import variants_of
from gridpress.templates.template import Template

MOST_PAGES = 3  # the one that faces the rules, and the next spread


def blocks(illustrated: IllustratedWalkthrough, ours: bool, t: Template) -> list[Block]:
    """The whole, unless the example is `ours` and long. Then the new ideas that have room."""

    def fits(trial: list[Block]) -> bool:
        return len(paginate([*pages.heading(t), *trial], t.height)) <= MOST_PAGES

    diagrams, whole = illustrated.diagrams, pages.blocks(illustrated, t)
    if not (ours and diagrams[1:]) or fits(whole):
        return whole
    words = lines(t.say("walk-way-in"), t.styles["body"], t.width)
    lead = paragraph(words, t.beat * 0.3, keep=True)

    def first(count: int) -> list[Block]:
        return pages.blocks(replace(illustrated, diagrams=diagrams[:count]), t, lead=lead)

    # A variant rule may have no idea of its own, and show only in the reasons for a usual one.
    variant, told = bool(variants_of(illustrated.puzzle)), first(1)
    for count, diagram in enumerate(diagrams[1:-1], 2):
        if any(stage.sentences if variant else stage.lessons for stage in diagram.stages):
            if not fits(longer := first(count)):
                break
            told = longer
    return told
