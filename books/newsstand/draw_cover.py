"""Draws cover.png, this book's art for the whole wrap: a kiosk on a street at night.

Run `python draw_cover.py` after a change to the trim or to `spine:` in book.yaml.
Measures are in points, from the top left of the bleed.
"""

import random
from io import BytesIO
from pathlib import Path

import pypdfium2
import yaml
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

import gridpress.templates

HERE = Path(__file__).parent
BOOK = yaml.safe_load((HERE / "book.yaml").read_text(encoding="utf-8"))
PAGE, TALL = (float(side) * 72 for side in BOOK["trim"].split("x"))
BLEED = 9
WIDTH, HEIGHT = 2 * (PAGE + BLEED) + BOOK["spine"] * 72, TALL + 2 * BLEED
STREET = 640

SKY = ("#14275c", "#1d3877", "#2a5096", "#3c6fb5", "#5590cf")
FAR, NEAR, NIGHT = "#27468a", "#182a5e", "#0e1a3e"
CREAM, GLOW, AMBER, RED = "#fff6df", "#ffd45e", "#f5a623", "#e2402f"
GREEN, DARK_GREEN, PALE_GREEN = "#3fb56b", "#227a4a", "#a5e39a"

out = BytesIO()
pen = Canvas(out, (WIDTH, HEIGHT), bottomup=0)
dice = random.Random(17)


def box(x: float, y: float, width: float, height: float, colour: str, corner: float = 0) -> None:
    pen.setFillColor(colour)
    pen.roundRect(x, y, width, height, corner, stroke=0, fill=1)


def disc(x: float, y: float, radius: float, colour: str) -> None:
    pen.setFillColor(colour)
    pen.circle(x, y, radius, stroke=0, fill=1)


def path(colour: str, *steps: tuple[float, ...], weight: float = 0) -> None:
    """Filled, or a line if it has a weight. A step of six numbers is a curve."""
    trace = pen.beginPath()
    trace.moveTo(*steps[0])
    for step in steps[1:]:
        (trace.lineTo if len(step) == 2 else trace.curveTo)(*step)
    pen.setFillColor(colour)
    pen.setStrokeColor(colour)
    pen.setLineWidth(weight)
    pen.drawPath(trace, stroke=bool(weight), fill=not weight)


def write(x: float, y: float, text: str, size: float, colour: str) -> None:
    pen.setFillColor(colour)
    pen.setFont("bold", size)
    pen.drawCentredString(x, y + size * 0.33, text)


def sky() -> None:
    for colour, top in zip(SKY, (0, 290, 345, 400, 455), strict=True):
        box(0, top, WIDTH, HEIGHT, colour)
    for _ in range(150):
        x, y = dice.uniform(0, WIDTH), dice.uniform(0, 400)
        lettered = 30 < y < 262 and 36 < x < WIDTH - 36
        if not lettered and x < WIDTH - 100 and abs(x - WIDTH / 2) > 20:
            disc(x, y, dice.choice((0.9, 1.2, 1.8)), CREAM)
    x, y = WIDTH - 70, 300
    path(
        CREAM,
        (x, y - 26),
        (x - 42, y - 20, x - 30, y + 44, x + 18, y + 20),
        (x - 8, y + 22, x - 20, y - 8, x, y - 26),
    )


def houses(colour: str, least: int, most: int, lit: float) -> None:
    """Their windows are the cells of a grid. Those by the spine are dark, for its lettering."""
    x = -14.0
    while x < WIDTH:
        columns, rows = dice.randint(3, 5), dice.randint(least, most)
        top = STREET - rows * 17 - 14
        box(x, top, columns * 15 + 12, STREET - top, colour)
        box(x + 10, top - 9, 9, 10, colour)
        for row in range(rows - 1):
            for left in (x + 8 + column * 15 for column in range(columns)):
                on = dice.random() < lit and left < WIDTH - 125  # none behind the cat
                if abs(left + 5 - WIDTH / 2) > 22:
                    box(
                        left,
                        top + 11 + row * 17,
                        10,
                        12,
                        (GLOW if lit > 0.2 else SKY[4]) if on else SKY[2],
                    )
        x += columns * 15 + dice.choice((11, 16, 24))


def magazine(x: float, y: float, colour: str, cells: str) -> None:
    """In `cells`, # is a wall, o and * are pearls, and a dot is empty."""
    box(x + 2.5, y + 2.5, 54, 68, AMBER)
    box(x, y, 54, 68, colour)
    box(x + 7, y + 6, 28, 5, CREAM, 2.5)
    disc(x + 44, y + 8.5, 3.5, GLOW)
    box(x + 4, y + 17, 46, 46, NIGHT)
    for n, sign in enumerate(cells.replace(" ", "")):
        left, top = x + 5.5 + n % 4 * 11, y + 18.5 + n // 4 * 11
        box(left, top, 10, 10, NIGHT if sign == "#" else "#ffffff")
        if sign in "o*":
            disc(left + 5, top + 5, 4, NIGHT)
            disc(left + 5, top + 5, 2.8, NIGHT if sign == "*" else "#ffffff")
        elif sign.isdigit():
            write(left + 5, top + 5, sign, 10, NIGHT)


def kiosk() -> None:
    """About x = 0."""
    path("#2c3f7a", (-150, STREET), (150, STREET), (205, STREET + 20), (-205, STREET + 20))
    path(GREEN, (-138, 344), (-120, 300, -40, 312, 0, 278), (40, 312, 120, 300, 138, 344))
    for x in (-84, -30, 30, 84):
        path(DARK_GREEN, (x, 344), (x * 0.9, 312, x * 0.3, 312, 0, 282), weight=2)
    disc(0, 276, 6, GLOW)
    box(-146, 370, 292, STREET - 370, DARK_GREEN)
    box(-134, 380, 268, 202, GLOW)
    rack = (
        (RED, "1..4 ..2. .3.. 4..1"),
        (SKY[3], ".o.. ...* *... ..o."),
        (GREEN, "#..# .2.. ..1. #..#"),
        ("#8a4bb0", "3... .#.2 ..#. 1..."),
        (GREEN, "##.. #... ...# ..##"),
        ("#8a4bb0", ".2.3 1... ...2 3.0."),
        (RED, "o..* .... .*.. ..oo"),
        (SKY[3], "0..1 .1.. ...0 1.0."),
    )
    for n, (colour, cells) in enumerate(rack):
        magazine(-124 + n % 4 * 64.5, 426 + n // 4 * 78, colour, cells)
    box(-134, 494, 268, 4, DARK_GREEN)
    box(-156, 573, 312, 11, CREAM, 3)
    box(-146, 584, 292, STREET - 584, GREEN)
    for n in range(5):
        box(-136 + n * 56, 593, 48, 36, DARK_GREEN, 3)
        path(
            PALE_GREEN,
            *((-112 + n * 56 + dx, 611 + dy) for dx, dy in ((-11, 0), (0, -11), (11, 0), (0, 11))),
        )
    for n in range(11):
        top, foot, colour = -148.5 + n * 27, -176 + n * 32, CREAM if n % 2 else RED
        shade = "#ecd9b0" if n % 2 else "#bd2d22"
        path(shade, (foot, 402), (foot, 424, foot + 32, 424, foot + 32, 402))
        path(colour, (top, 366), (top + 27.3, 366), (foot + 32.3, 403), (foot, 403))
    box(-154, 338, 308, 30, DARK_GREEN, 3)
    for n, letter in enumerate("PUZZLES"):
        box(-118 + n * 34, 329, 32, 32, CREAM, 2)
        write(-102 + n * 34, 345, letter, 27, NIGHT)


def lamp(x: float, y: float) -> None:
    disc(x, y, 33, "#8fb4dd")
    box(x - 2.5, y + 15, 5, STREET - y - 5, NIGHT)
    box(x - 7, STREET - 28, 14, 40, NIGHT, 4)
    path(GLOW, (x - 14, y - 14), (x + 14, y - 14), (x + 8, y + 16), (x - 8, y + 16))
    path(NIGHT, (x - 19, y - 13), (x, y - 28), (x + 19, y - 13))
    box(x - 10, y + 14, 20, 4, NIGHT, 2)


def cat(x: float, y: float) -> None:
    """It sits at (x, y)."""
    path(AMBER, (x + 12, y - 3), (x + 38, y, x + 22, y - 28, x + 33, y - 34), weight=5)
    path(
        AMBER,
        (x - 15, y),
        (x - 19, y - 22, x - 10, y - 30, x - 8, y - 42),
        (x + 6, y - 42),
        (x + 12, y - 30, x + 22, y - 18, x + 16, y),
    )
    disc(x - 2, y - 46, 12, AMBER)
    path(CREAM, (x - 9, y - 33), (x + 3, y - 33), (x - 4, y - 12))
    for side in (-1, 1):
        path(AMBER, (x - 2 + side * 12, y - 48), (x - 2 + side * 11, y - 65), (x - 2, y - 55))
        disc(x - 3 + side * 4.5, y - 47, 1.7, NIGHT)


def main() -> None:
    fonts = Path(gridpress.templates.__file__).parent / "fonts"
    pdfmetrics.registerFont(TTFont("bold", fonts / "SourceSansPro-Bold.ttf"))
    pen.setLineCap(1)
    sky()
    houses(FAR, 9, 14, 0.15)
    houses(NEAR, 4, 8, 0.35)
    box(0, STREET, WIDTH, HEIGHT - STREET, NIGHT)
    lamp(110, 500)
    pen.translate(WIDTH - BLEED - PAGE / 2, 0)
    kiosk()
    lamp(-208, 430)
    cat(176, STREET + 13)
    pen.save()
    picture = pypdfium2.PdfDocument(out.getvalue())[0].render(300 / 72).to_pil()
    picture.convert("RGB").quantize(256, dither=0).save(HERE / "cover.png", optimize=True)


if __name__ == "__main__":
    main()
