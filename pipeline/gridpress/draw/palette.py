"""Pictures for Penpa+'s symbols, under the names and numbers that its links give them."""

from collections.abc import Iterable

from gridpress.draw.strokes import (
    FINE,
    HEAVY,
    HOLLOW,
    INFINITY,
    MEDIUM,
    PALE,
    RIMMED,
    SOLID,
    Finish,
    Path,
    Picture,
    arc,
    arrow,
    bar,
    box,
    capsule,
    closed,
    cross,
    disc,
    path,
    ring,
    turn,
    wave,
)
from gridpress.model.sheet import BLACK, GREY, LIGHT, WHITE, Pen, Weight

_GREEN = "#208020"
_MID, _VERDANT, _CHALK = Finish(None, GREY), Finish(None, _GREEN), Finish(Pen(WHITE))
_BULB = Finish(Pen(GREY, Weight.MEDIUM), WHITE)
_DASH = (0.08, 0.08)
_QUARTERS, _EIGHTHS = range(0, 360, 90), range(180, 540, 45)

FINISHES = {
    1: HOLLOW, 2: Finish(Pen(), BLACK), 3: PALE, 4: Finish(Pen(dash=(0.1, 0.1))), 5: RIMMED,
    6: Finish(Pen(GREY), WHITE), 7: Finish(None, WHITE), 8: Finish(MEDIUM.pen, WHITE),
    9: Finish(MEDIUM.pen, LIGHT),
}  # fmt: skip
"""The variants of a plain shape."""

# fmt: off
_CELL, _DOT = box(1, 1), disc(0.05)
_HALF = closed(path(-0.5, -0.5, 0.5, -0.5, -0.5, 0.5))
_WAVES = wave(-0.2), wave(0), wave(0.2)
_BOW = closed((*arc(0.36, 90, 270), (0.36, -0.36), (0.36, 0.36)))
_BEND = closed((*arc(0.36, 90, 180), *path(-0.36, -0.36, 0.36, -0.36, 0.36, 0.36)))
_FAT = closed(path(-0.35, 0.12, 0.02, 0.12, -0.09, 0.23, 0.03, 0.34, 0.35, 0,
                   0.03, -0.34, -0.09, -0.23, 0.02, -0.12, -0.35, -0.12))
_FISH = tuple((x / 20 - 0.35, 0.0062 * x * (10 - x)) for x in range(14))
_SEGMENT = closed(path(-0.17, 0, -0.12, -0.05, 0.12, -0.05, 0.17, 0, 0.12, 0.05, -0.12, 0.05))
_SEGMENTS = [turn(_SEGMENT, 90 if x else 0, (x * 0.185, y * 0.185))
             for x, y in path(0, -2, -1, -1, 1, -1, 0, 0, -1, 1, 1, 1, 0, 2)]
_NINE = [(x, y) for y in (-0.25, 0, 0.25) for x in (-0.25, 0, 0.25)]
_SEVEN = path(-0.123, -0.213, 0.123, -0.213, -0.246, 0, 0, 0, 0.246, 0, -0.123, 0.213, 0.123, 0.213)
_FOUR = path(-0.23, -0.23, 0.23, 0.23, -0.23, 0.23, 0.23, -0.23)
_PIPS = [path(0, 0), _FOUR[:2], path(0, -0.23, 0.23, 0.2, -0.23, 0.2), _FOUR, (*_FOUR, (0, 0))]
_AT_MOST = path(0.2, -0.28, -0.2, -0.12, 0.2, 0.04), bar(0.2, 0, 0.15), bar(0.2, 0, 0.27)
_EQUALS = bar(0.24, 0, -0.09), bar(0.24, 0, 0.09)
_TONES = {"B": SOLID, "G": PALE, "W": HOLLOW}
_SHIPS = {"B": SOLID, "G": _MID, "W": MEDIUM}


def _each(finish: Finish, *paths: Path) -> list[Picture]:
    return [finish(one) for one in paths]


def _turns(picture: Picture, angles: Iterable[int] = _QUARTERS) -> list[Picture]:
    return [tuple((turn(p, angle), finish) for p, finish in picture) for angle in angles]


def _flipped(points: Path) -> Path:
    return tuple((-x, y) for x, y in points)


def _ox(colour: str) -> list[Picture]:
    ink = Finish(Pen(colour, Weight.MEDIUM))
    return [*_each(ink, disc(0.3), ring(0.3, 0.3, 0.3, at=(0, 0.05)), box(0.5, 0.5)),
            ink(*cross(0.3)), *_each(ink, *cross(0.5)), ink(*cross(0.5)),
            Finish(None, colour)(_DOT), ink(disc(0.3), *cross(0.45))]


def _maths(colour: str) -> list[Picture]:
    ink, minus = Finish(Pen(colour, 0.05)), bar(0.24)
    return [ink(INFINITY), ink(minus, bar(0.24, 90)), ink(minus), ink(*cross(0.26)),
            ink(*(bar(0.22, a) for a in (30, 90, 150))),
            ink(minus, disc(0.02, 0, -0.17), disc(0.02, 0, 0.17)), ink(*_EQUALS),
            ink(*_EQUALS, bar(0.28, 115)), ink(*_AT_MOST), ink(*map(_flipped, _AT_MOST))]


def _bomb(radius: float, x: float) -> Picture:
    return SOLID(disc(radius, x)) + MEDIUM(*(turn(bar(radius * 1.4), a, (x, 0))
                                             for a in range(0, 180, 45)))


VARIANTS: dict[str, list[Picture]] = {
    **{f"tri{way}_{size}": [finish(turn(ring(r, r, r, at=(0, r / 4)), angle))
                            for finish in FINISHES.values()]
       for way, angle in {"up": 0, "right": 90, "down": 180, "left": 270}.items()
       for size, r in {"L": 0.5, "M": 0.4, "S": 0.25, "SS": 0.16}.items()},
    **{f"hex{way}_{size}": [finish(ring(*[r] * 6, start=angle)) for finish in FINISHES.values()]
       for way, angle in {"point": 30, "flat": 0}.items()
       for size, r in {"LL": 0.48, "L": 0.4, "M": 0.3, "S": 0.2, "SS": 0.13}.items()},
    **{f"circle_{size}": [*(finish(disc(r)) for finish in FINISHES.values()),
                          HOLLOW(disc(r), disc(inner))]
       for size, r, inner in (("L", 0.43, 0.32), ("M", 0.35, 0.25), ("S", 0.22, 0.14),
                              ("SS", 0.13, 0.07))},
    "ox_B": _ox(BLACK), "ox_E": _ox(_GREEN), "ox_G": _ox(GREY),
    "math": _maths(BLACK), "math_G": _maths(_GREEN),
    "tri": [*_turns(SOLID(_HALF), (0, 270, 180, 90)), SOLID(_CELL),
            *_turns(_MID(_HALF), (270, 180, 90, 0)), _MID(_CELL)],
    "line": [*_turns(HEAVY(bar(0.32)), (0, 90, 45, 135)), HEAVY(bar(0.32), bar(0.32, 90)),
             HEAVY(*cross(0.32)), *_turns(MEDIUM(*_EQUALS), (-45, 45))],
    "frameline": [*(Finish(pen)(bar(0.32, angle)) for angle in (135, 45)
                    for pen in (Pen(GREY, dash=_DASH), Pen(GREY, dash=(0.1, 0.1)), Pen(),
                                Pen(dash=_DASH))),
                  *_turns(FINE(*_EQUALS), (135, 45))],
    **{f"bars_{tone}": _each(Finish(Pen(), finish.fill), box(0.14, 0.71), box(0.71, 0.14),
                             box(0.28, 0.71), box(0.71, 0.28)) for tone, finish in _TONES.items()},
    "inequality": [*_turns(FINISHES[8](path(0.14, 0.14, -0.14, 0, 0.14, -0.14))),
                   *_turns(MEDIUM(path(0.03, 0.17, -0.12, 0, 0.03, -0.17)))],
    "pills": [_MID(*(disc(0.15, *at) for at in pips)) for pips in _PIPS],
    **{f"arrow_B_{tone}": _turns(finish(arrow(-0.38, 0.4, 0.2, 0.4, 0.4)), _EIGHTHS)
       for tone, finish in _TONES.items()},
    **{f"arrow_tri_{tone}": _turns(finish(closed(path(-0.25, -0.35, 0.4, 0, -0.25, 0.35))),
                                   _EIGHTHS) for tone, finish in _TONES.items()},
    "arrow_GP": _turns(SOLID(_FAT), _EIGHTHS),
    "arrow_GP_C": _turns(SOLID(disc(0.4), turn(_FAT, 0, (0.6, 0))), _EIGHTHS),
    "kakuro": [SOLID(_CELL) + _CHALK(bar(0.7, 45)), SOLID(_CELL), RIMMED(_CELL, bar(0.7, 45)),
               RIMMED(_CELL), HOLLOW(_CELL, bar(0.7, 45)), HOLLOW(_CELL)],
    "compass": [FINE(*cross(0.7)), FINE(*cross(0.47)), _CHALK(*cross(0.7))],
    "star": [*(finish(star) for star in (ring(*(0.38, 0.145) * 5, at=(0, 0.03)),
                                         ring(*(0.38, 0.13) * 4), ring(*(0.13, 0.38) * 4))
               for finish in (HOLLOW, SOLID, _MID)), FINE(*cross(0.4))],
    "tents": [HOLLOW(box(0.2, 0.4, 0, 0.2))
              + _MID(*(closed(path(0, y - 0.4, 0.35, y, -0.35, y)) for y in (0.2, 0))),
              RIMMED(closed(path(0, -0.2, 0.35, 0.3, -0.35, 0.3))),
              MEDIUM(_FISH, turn(_flipped(_FISH), 180)), MEDIUM(*_WAVES)],
    **{f"battleship_{tone}": [ink(disc(0.4)), ink(box(0.72, 0.72)), *_turns(ink(_BOW)),
                              Finish(Pen(ink.fill or BLACK, Weight.MEDIUM))(*_WAVES),
                              Finish(None, ink.fill or BLACK)(_DOT)]
       for tone, ink in _SHIPS.items()},
    **{f"battleship_{tone}+": _turns(ink(_BEND)) for tone, ink in _SHIPS.items()},
    "angleloop": [SOLID(ring(*[0.24] * 3)), Finish(Pen(), GREY)(box(0.34, 0.34)),
                  HOLLOW(ring(*[0.215] * 5)), MEDIUM(*cross(0.25))],
    "firefly": [*_turns(HOLLOW(disc(0.36)) + SOLID(disc(0.09, 0.36))), HOLLOW(disc(0.36))],
    "sun_moon": [HOLLOW(disc(0.36)),
                 SOLID(closed(arc(0.36, -61, 131) + arc(0.34, 121, -50, (-0.12, -0.08)))),
                 HOLLOW(closed((*arc(0.22, 130, 410, (0, -0.1)), (0.09, 0.18), (-0.09, 0.18))))
                 + SOLID(box(0.18, 0.12, 0, 0.27)),
                 _bomb(0.24, 0), _bomb(0.14, -0.22) + _bomb(0.14, 0.22)],
    "pencils": _turns(MEDIUM(path(0.5, 0.5, 0, 0, 0.5, -0.5))
                      + SOLID(closed(path(0.25, 0.25, 0, 0, 0.25, -0.25)))),
    "slovak": [*(HOLLOW(*(disc(0.09, 0.24 * i - 0.12 * n, 0.37) for i in range(n + 1)))
                 for n in range(4)),
               FINE((*arc(0.06, 180, 430, (0, 0.29)), (0, 0.39)), disc(0.008, 0, 0.45))],
    "sudokuetc": [PALE(box(0.56, 0.56)) + _MID(*(box(0.28, 0.28, d, d) for d in (-0.14, 0.14))),
                  Finish(Pen(LIGHT, 0.1))(disc(0.71)), PALE(ring(*[0.99] * 4)),
                  *(p for n in (2, 3) for p in _turns(MEDIUM(capsule(n, 0.2)), (0, 90)))],
    "sudokumore": [*(p for n in (2, 3) for p in _turns(_BULB(capsule(n, 0.4)), (0, 90))),
                   _BULB(disc(0.4))],
    "arc": [*_turns(HEAVY(arc(1, 270, 360, (-0.5, 0.5)))), *_each(HEAVY, *cross(0.707))],
    "darts": [FINE(*(disc(0.707 * (2 * i + 1)) for i in range(n + 1)),
                   *(turn(path(0.707, 0, 0.707 * (2 * n + 1), 0), a) for a in _QUARTERS))
              for n in range(4)],
    "spans": [HEAVY(closed(sum((turn(path(0.5, -0.15, 0.5, 0.15), a) for a in _QUARTERS), ())))],
    "neighbors": [Finish(Pen(), GREY)(_CELL) + RIMMED(box(0.85, 0.85))],
}
"""Each family's pictures in the order of a keyboard's digits: 1 to 9, then 0."""

_EDGE = arrow(-0.25, 0.3, 0.025, 0.15, 0.08, -0.354)
PARTS: dict[str, list[Picture]] = {
    "cross": _turns(HEAVY(path(0, 0, 0.5, 0))),
    **{f"degital{tone}": _each(finish, *_SEGMENTS) for tone, finish in
       {"": SOLID, "_B": SOLID, "_f": SOLID, "_E": _VERDANT, "_G": PALE}.items()},
    "dice": _each(SOLID, *(disc(0.09, *at) for at in _NINE)),
    "polyomino": _each(RIMMED, *(box(0.25, 0.25, *at) for at in _NINE)),
    "polyhex": _each(RIMMED, *(ring(*[0.141] * 6, at=at) for at in _SEVEN)),
    "arrow_cross": [*_turns(SOLID(arrow(0, 0.45, 0.025, 0.18, 0.12)), range(180, 540, 90)),
                    *_turns(SOLID(arrow(0, 0.55, 0.025, 0.18, 0.12)), range(225, 585, 90))],
    "arrow_eight": [SOLID(turn(arrow(0.26, 0.54, 0.03, 0.16, 0.11) if a % 90
                               else arrow(0.2, 0.45, 0.03, 0.16, 0.11), a)) for a in _EIGHTHS],
    "arrow_fourtip": _turns(SOLID(closed(path(-0.25, 0, -0.5, -0.2, -0.5, 0.2)))),
    **{f"arrow_fouredge_{tone}": _turns(finish(_EDGE)) + _turns(finish(_flipped(_EDGE)))
       for tone, finish in {"B": SOLID, "G": _MID, "E": _VERDANT}.items()},
}
"""Families whose variant is a list of flags, one for each of these parts."""

BACKDROPS = {"degital_f": PALE(*_SEGMENTS)}
# fmt: on
