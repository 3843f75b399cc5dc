"""Writes docs/genres.md and docs/gallery.md from the registry and the examples of variant rules."""

import sys
from dataclasses import replace
from io import BytesIO
from os.path import relpath
from pathlib import Path

from PIL import Image

from gridpress.api import Puzzle, formats, genres, load, load_text, verify
from gridpress.book.render import write_pdf
from gridpress.draw.box import Box
from gridpress.draw.paint import extent, paint
from gridpress.draw.png import to_png
from gridpress.puzzles import find_genre, genre_of, variants_of
from gridpress.puzzles.sheets import sheet_of
from gridpress.puzzles.wording import wording_of
from gridpress.templates.template import load as load_template

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PICTURES = DOCS / "images" / "gallery"
GENRE_FILES = ROOT / "pipeline" / "gridpress" / "genres"
FOLDERS = ROOT / "books" / "sampler" / "puzzles", DOCS / "gallery"

GRID_WIDTH, GAP, EDGE = 170, 24, 6  # points
DPI = 144  # twice what the page shows, for sharp screens
GREYS = 16
MOST_BYTES = 25_000

GALLERY = """\
# Gallery

This page shows every genre, by family, and every variant rule, each puzzle beside its solution.
The puzzles were made for gridpress. Each picture links to its source, which you can copy to start a
[puzzle file](puzzle-files.md) of your own. `scripts/gallery` writes this page.
"""

TABLE = """\
# Genres

This page lists the kinds of puzzle that gridpress knows. Each can be proved, converted,
explained, graded, generated and put in a book. Use any of a genre's names after `genre:` or
`--genre`; case, spaces and hyphens do not matter. For example, these two commands print the rules
of Slitherlink and make a new one:

```sh
gridpress genres "loop the loop"
gridpress generate slitherlink --size 7
```

Every genre can be written as YAML, as plain text and for Penpa+. The table gives the other
[formats](formats.md) that hold its example whole, and how many [variant rules](variants.md) fit it.
A linked name leads to the genre's file form and options; for the others, see
[puzzle files](puzzle-files.md).
Under Stars are the least [scores](grading.md) for two, three, four and five stars.
`scripts/gallery` writes this page.

| Genre | Name | Other names | Answer | Also written for | Variant rules | Stars |
|---|---|---|---|---|--:|---|"""
# A genre's family goes by the class of its last layer.
FAMILIES = {
    "Digits": "Numbers and letters",
    "Bits": "Numbers and letters",
    "Shading": "Shading",
    "Objects": "Objects",
    "Ships": "Objects",
    "Loop": "Loops and paths",
    "Bridges": "Loops and paths",
    "Division": "Divisions",
    "Layer": "Others",
}
VARIED = "Variant rules"
ALWAYS = ("yaml", "text", "penpa")


def picture(path: Path, puzzle: Puzzle) -> bytes:
    proof, puzzle = verify(puzzle), replace(puzzle, codes=())
    if proof.solution is None:
        sys.exit(f"{path}: {proof.verdict}")
    template = load_template("page")
    sheets = sheet_of(puzzle), sheet_of(puzzle, proof.solution)
    within, cell = extent(sheets, template.kit), GRID_WIDTH / max(puzzle.grid.cols, 5)
    before, after = (paint(sheet, cell, template.kit, within) for sheet in sheets)
    parts = (EDGE, EDGE, before), (EDGE + before.width + GAP, EDGE, after)
    box = Box(2 * (before.width + EDGE) + GAP, before.height + 2 * EDGE, parts=parts)
    grey = Image.open(BytesIO(to_png(write_pdf([box], "", "", template), DPI))).convert("L")
    step = 255 // (GREYS - 1)
    small = grey.point(lambda level: round(level / step))
    small.putpalette([level * step for level in range(GREYS) for _ in "rgb"])
    small.save(out := BytesIO(), "PNG", optimize=True)
    if out.tell() > MOST_BYTES:
        sys.exit(f"{path}: its picture takes {out.tell()} bytes; choose a smaller example")
    return out.getvalue()


def section(path: Path, puzzle: Puzzle) -> str:
    genre, variants, wording = genre_of(puzzle), variants_of(puzzle), wording_of(puzzle)
    heading = genre.title
    text = " ".join([wording.goal, *(item.text for item in wording.items)])
    if variants:
        heading += ": " + ", ".join(rule.heading for rule in variants)
        labels = {rule.name: f"`{rule.name}`" for rule in variants}
        added = wording.items[1:]
        text = "\n".join(f"- {labels.get(item.name, item.heading)}: {item.text}" for item in added)
    elif is_irregular(puzzle):
        heading += " with irregular regions"
    image = picture_file(path)
    image.write_bytes(picture(path, puzzle))
    width = Image.open(image).width // 2
    alt = f"{puzzle.about.title or genre.title}, and its solution"
    tag = f'<img src="{relpath(image, DOCS)}" width="{width}" alt="{alt}">'
    credits = [rule.credit for rule in variants] if variants else [genre.credit]
    credit = " ".join(filter(None, credits))
    blocks = f"### {heading}", f"[{tag}]({relpath(path, DOCS)})", text, credit
    return "\n\n".join(filter(None, blocks)) + "\n"


def is_irregular(puzzle: Puzzle) -> bool:
    usual = {clue for kind in genre_of(puzzle).clues for clue in kind.usual(puzzle.grid)}
    return not usual <= set(puzzle.clues)


def picture_file(path: Path) -> Path:
    return PICTURES / f"{path.stem.replace('_', '-')}.png"


def examples() -> list[tuple[Path, Puzzle]]:
    """Each genre's own example, then the first file for each other mix of genre and rules."""
    found = [
        (GENRE_FILES / f"{genre.name.replace('-', '_')}.py", load_text(genre.example))
        for genre in genres()
        if genre.example
    ]
    found += [(path, load(path)) for folder in FOLDERS for path in sorted(folder.glob("*.yaml"))]
    chosen: dict[object, tuple[Path, Puzzle]] = {}
    for path, puzzle in found:
        mix = puzzle.genre, is_irregular(puzzle), *(rule.name for rule in variants_of(puzzle))
        chosen.setdefault(mix, (path, puzzle))
    return sorted(chosen.values(), key=lambda each: str(each[1].genre))


def name_of(genre: str) -> str:
    """With a link, where a page says how its files are written."""
    page = f"genre-files/{genre}.md"
    return f"[`{genre}`]({page})" if (DOCS / page).exists() else f"`{genre}`"


def table() -> str:
    others = [each for each in formats() if each.name not in ALWAYS]
    lines = [TABLE]
    for genre in genres():
        cells = (
            f"[{genre.title}](gallery.md#{genre.title.lower().replace(' ', '-')})",
            name_of(genre.name),
            ", ".join(genre.aliases),
            find_genre(genre.name).answer.name,
            ", ".join(sorted(each.name for each in others if each.genres[genre.name])),
            str(len(genre.variants) or ""),
            ", ".join(f"{score:g}" for score in find_genre(genre.name).stars),
        )
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines) + "\n"


def family_of(puzzle: Puzzle) -> str:
    if variants_of(puzzle):
        return VARIED
    classes = type(genre_of(puzzle).layers[-1]).__mro__
    return next(FAMILIES[each.__name__] for each in classes if each.__name__ in FAMILIES)


def main() -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    shown = examples()
    families: dict[str, list[str]] = {family: [] for family in (*FAMILIES.values(), VARIED)}
    for path, puzzle in shown:
        families[family_of(puzzle)].append(section(path, puzzle))
    page = [GALLERY, *(text for name, own in families.items() for text in (f"## {name}\n", *own))]
    (DOCS / "gallery.md").write_text("\n".join(page), encoding="utf-8")
    (DOCS / "genres.md").write_text(table(), encoding="utf-8")
    for old in set(PICTURES.glob("*.png")) - {picture_file(path) for path, _ in shown}:
        old.unlink()


if __name__ == "__main__":
    main()
