"""One puzzle as a layout program needs it: its pictures, and the words to set around them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gridpress.book.bare.pictures import encoded, framed, key_box
from gridpress.book.bare.sizes import GridSize
from gridpress.book.contents import Item
from gridpress.book.layout import prose
from gridpress.book.layout.single import Show, in_our_words
from gridpress.book.layout.tiles import suited
from gridpress.book.render import Kind, placeholder_warning
from gridpress.draw.box import MM
from gridpress.model.proof import Proof
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import genre_of
from gridpress.puzzles.prose import setter_adds
from gridpress.templates.font_files import licence_warnings
from gridpress.templates.template import Template


@dataclass(frozen=True, slots=True)
class BareGrid:
    name: str  # for its files, with no ending
    format: Kind
    pictures: Mapping[str, bytes] = field(repr=False)  # of "puzzle", "solution" and "key"
    width: float  # this and the next two are in millimetres
    height: float
    cell: float
    title: str
    author: str
    genre: str
    stars: int | None
    rules: str
    notes: str
    code: str  # the solution code, where the solution is shown
    proof: Proof | None = field(repr=False)
    warnings: tuple[str, ...]


def bare_grid(
    item: Item, proof: Proof | None, show: Show, kind: Kind, size: GridSize, template: Template
) -> BareGrid:
    """The item's source is the name for its files."""
    puzzle, name, missing = item.puzzle, item.source, set[str]()
    t = suited(template, [puzzle]).forgiving(missing)
    title, author = prose.title_of(puzzle, t), puzzle.about.author or ""
    frame = framed(item, size, kind, t)
    width, height = frame.boxes["puzzle"].width, frame.boxes["puzzle"].height
    boxes = {part: box for part, box in frame.boxes.items() if show in (part, "both")}
    ours = in_our_words(puzzle, proof)
    rules, setters = _rules(puzzle, ours, t)
    if show != "solution" and (key := key_box(puzzle, setters, ours, width, t)):
        boxes["key"] = key
    warnings = [placeholder_warning(name, missing)] if missing else []
    warnings += licence_warnings(t.settings)
    if "key" in boxes:
        warnings.append(f"{name} has marks that its rules alone do not tell apart; print its key")
    sizes = t.settings.grid.solution if show == "solution" else t.settings.grid.puzzle
    least = max(sizes.least, 0 if show == "solution" else frame.least_cell / MM)
    if boxes and round(frame.cell / MM, 1) < round(least, 1):
        warnings.append(
            f"{name} has cells of only {frame.cell / MM:.1f} mm; a book has {least:.1f} or more"
        )
    code = ""
    if item.solution is not None:
        answer = genre_of(puzzle).answer
        code = ", ".join(answer.code(puzzle, item.solution, each) for each in puzzle.codes)
    return BareGrid(
        name=name,
        format=kind,
        pictures={p: encoded(box, kind, size.dpi, title, author, t) for p, box in boxes.items()},
        width=width / MM,
        height=height / MM,
        cell=frame.cell / MM,
        title=title,
        author=author,
        genre=prose.genre_title(puzzle, t) if puzzle.genre else "",
        stars=item.stars,
        rules=rules,
        notes=puzzle.about.notes or "",
        code=code,
        proof=proof,
        warnings=tuple(warnings),
    )


def _rules(puzzle: Puzzle, ours: bool, t: Template) -> tuple[str, str]:
    """The text that its page would have, and the part of that which is the setter's."""
    if ours:
        setters, lines = setter_adds(puzzle), prose.wording(puzzle, t).lines()
        lines += [f"{t.say('setter-adds')}: {setters}"] if setters else []
        lines += [] if puzzle.understood else [f"{t.say('caution')}: {t.say('incomplete')}"]
    else:
        lines = [setters := puzzle.about.prose or ""]
    if puzzle.codes and puzzle.genre:
        lines.append(f"{t.say('code')}: {t.say('code-arrows')} {prose.code_text(puzzle, t)}")
    return "\n".join(filter(None, lines)), setters
