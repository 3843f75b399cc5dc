"""Writes docs/gallery.md: each example beside its proved solution, with the rules it shows."""

import sys
from io import BytesIO
from os.path import relpath
from pathlib import Path

from PIL import Image

from gridpress.api import Puzzle, load, verify
from gridpress.book.render import write_pdf
from gridpress.draw.box import Box
from gridpress.draw.paint import extent, paint
from gridpress.draw.png import to_png
from gridpress.puzzles import GENRES, genre_of, variants_of
from gridpress.puzzles.sheets import sheet_of
from gridpress.puzzles.wording import wording_of
from gridpress.templates.template import load as load_template

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PICTURES = DOCS / "images" / "gallery"
FOLDERS = ROOT / "books" / "sampler" / "puzzles", DOCS / "gallery"

GRID_WIDTH, GAP, EDGE = 170, 24, 6  # points
DPI = 144  # twice what the page shows, for sharp screens
GREYS = 16
MOST_BYTES = 25_000

INTRODUCTION = """\
# Gallery

Every genre and variant rule, before and after. The puzzles were made for gridpress,
and each picture links to its [puzzle file](puzzle-files.md).
`gridpress genres` lists the names, and `scripts/gallery` writes this page.
"""


def picture(path: Path, puzzle: Puzzle) -> bytes:
    proof = verify(puzzle)
    if proof.solution is None:
        sys.exit(f"{path}: {proof.verdict}")
    template = load_template("page")
    sheets = sheet_of(puzzle), sheet_of(puzzle, proof.solution)
    within, cell = extent(sheets, template.kit), GRID_WIDTH / puzzle.grid.cols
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
    elif is_irregular(puzzle) and "region" in genre.kinds:
        heading += " with irregular regions"
    image = PICTURES / f"{path.stem}.png"
    image.write_bytes(picture(path, puzzle))
    width = Image.open(image).width // 2
    alt = f"{puzzle.about.title}, and its solution"
    tag = f'<img src="{relpath(image, DOCS)}" width="{width}" alt="{alt}">'
    credits = [rule.credit for rule in variants] if variants else [genre.credit]
    credit = " ".join(filter(None, credits))
    blocks = f"### {heading}", f"[{tag}]({relpath(path, DOCS)})", text, credit
    return "\n\n".join(filter(None, blocks)) + "\n"


def is_irregular(puzzle: Puzzle) -> bool:
    usual = {clue for kind in genre_of(puzzle).clues for clue in kind.usual(puzzle.grid)}
    return not usual <= set(puzzle.clues)


def examples() -> list[tuple[Path, Puzzle]]:
    """The first file for each mix of genre and rules."""
    chosen: dict[object, tuple[Path, Puzzle]] = {}
    for path in (path for folder in FOLDERS for path in sorted(folder.glob("*.yaml"))):
        puzzle = load(path)
        mix = puzzle.genre, is_irregular(puzzle), *(rule.name for rule in variants_of(puzzle))
        chosen.setdefault(mix, (path, puzzle))
    return sorted(chosen.values(), key=lambda each: list(GENRES).index(str(each[1].genre)))


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    shown = examples()
    plain = [section(*each) for each in shown if not variants_of(each[1])]
    varied = [section(*each) for each in shown if variants_of(each[1])]
    page = [INTRODUCTION, "## Genres\n", *plain, "## Variant rules\n", *varied]
    (DOCS / "gallery.md").write_text("\n".join(page), encoding="utf-8")
    for old in PICTURES.glob("*.png"):
        if old.stem not in {path.stem for path, _ in shown}:
            old.unlink()


if __name__ == "__main__":
    main()
