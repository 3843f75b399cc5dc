"""Follows a page's drawing commands, into forms and patterns, and notes what they paint with."""

from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple

import pikepdf

from gridpress.book.press.checks import paints
from gridpress.book.press.checks.paints import Paint
from gridpress.model.errors import InputError

Matrix = tuple[float, ...]
"""Four figures: a transform without its shift, which changes no size."""

_SAME: Matrix = (1, 0, 0, 1)
_DEEPEST, _MOST_FORMS = 30, 100_000
_STROKES, _FILLS = {"S", "s", "B", "B*", "b", "b*"}, {"f", "F", "f*", "B", "B*", "b", "b*"}
_SPACES = {"g": "grey", "rg": "rgb", "k": "cmyk"}
_DEVICES = {"g": "/DeviceGray", "rg": "/DeviceRGB", "k": "/DeviceCMYK"}


class _State(NamedTuple):
    matrix: Matrix = _SAME
    width: float = 1
    fill: Paint = paints.BLACK
    stroke: Paint = paints.BLACK
    size: float = 0
    font_scale: float = 1
    mode: int = 0


class Used:
    """All that one page paints with."""

    def __init__(self) -> None:
        self.lines: set[tuple[float, Matrix]] = set()
        self.sizes: set[tuple[float, Matrix, Matrix]] = set()
        self.paints: set[tuple[Paint, bool]] = set()  # and whether it fills an area
        self.absent_fonts: set[str] = set()
        self.forms: set[object] = set()
        self.spaces: set[str] = set()  # the families of its colour spaces
        self.settings: list[Any] = []
        self.things: list[Any] = []  # the page itself, its streams, forms, images and font files
        self.blends: list[tuple[Any, Any]] = []  # images and gradients, with their colour spaces
        self.pictures = self.transparent = False


def used_on(page: Any) -> Used:
    used = Used()
    contents = page.obj.get("/Contents", pikepdf.Array())
    used.things += [page.obj, *(contents if isinstance(contents, pikepdf.Array) else [contents])]
    _Walk(used, page.obj.get("/Resources", {}), _State(), 0).run(page)
    return used


class _Walk:
    def __init__(self, used: Used, resources: Any, state: _State, depth: int) -> None:
        self.used, self.resources, self.state, self.depth = used, resources, state, depth
        self.saved: list[_State] = []
        self.text = _SAME
        self.bars: list[float] = []  # the narrow sides of the rectangles in the current path

    def run(self, drawing: Any) -> None:
        for key, font in self.resources.get("/Font", {}).items():
            if not _embedded(font):
                self.used.absent_fonts.add(str(font.get("/BaseFont", key))[1:])
            self.used.things += _font_files(font)
            for glyph in font.get("/CharProcs", {}).values():
                self._glyph(glyph, font.get("/Resources", self.resources))
        self._follow(drawing)

    def _follow(self, drawing: Any) -> None:
        for command in pikepdf.parse_content_stream(drawing, _WANTED):
            name = str(command.operator)
            if step := _STEPS.get(name):
                step(self, name, command.operands)

    def _glyph(self, glyph: Any, resources: Any) -> None:
        """Of a Type 3 font. Its colours count, but its lines are in units of its own."""
        if (key := glyph.objgen) not in self.used.forms:
            self.used.forms.add(key)
            apart = copy(self.used)
            apart.lines, apart.sizes, apart.paints = set(), set(), set()
            _Walk(apart, resources, _State(), self.depth + 1)._follow(glyph)
            self.used.transparent |= apart.transparent

    def _space(self, space: Any) -> None:
        self.used.spaces.update(paints.families(space, self.resources))

    def _set(self, **changes: Any) -> None:
        self.state = self.state._replace(**changes)

    def _stack(self, name: str, _: Any) -> None:
        if name == "q":
            self.saved.append(self.state)
        elif self.saved:
            self.state = self.saved.pop()

    def _measure(self, name: str, values: Any) -> None:
        if name == "w":
            self._set(width=abs(float(values[0])))
        elif name == "cm":
            self._set(matrix=times(_matrix(values), self.state.matrix))
        elif name == "re":
            self.bars.append(min(abs(float(values[2])), abs(float(values[3]))))
        elif name == "Tr":
            self._set(mode=int(values[0]))
        else:
            self.text = _matrix(values) if name == "Tm" else _SAME

    def _font(self, _: str, values: Any) -> None:
        self._use_font(self.resources["/Font"][values[0]], values[1])

    def _use_font(self, font: Any, size: Any) -> None:
        # A Type 3 font may measure its glyphs in any unit, so its size says nothing.
        scale = float("inf") if font.get("/Subtype") == "/Type3" else 1
        self._set(size=abs(float(size)), font_scale=scale)

    def _colour(self, name: str, values: Any) -> None:
        side, kind = "fill" if name.islower() else "stroke", name.lower()
        if kind in _SPACES:
            paint = Paint(_SPACES[kind], tuple(map(float, values)))
            self._space(pikepdf.Name(_DEVICES[kind]))
        elif kind == "cs":
            self._space(values[0])
            paint = paints.first_of(values[0], self.resources)
        elif isinstance(values[-1], pikepdf.Name):
            paint, pattern = Paint("other", ()), self.resources["/Pattern"][values[-1]]
            if isinstance(pattern, pikepdf.Stream):
                self._enter(pattern, _State())
            else:
                self._blend(pattern.Shading)
        else:
            paint = Paint(getattr(self.state, side).space, tuple(map(float, values)))
        self._set(**{side: paint})

    def _settings(self, _: str, values: Any) -> None:
        given = self.resources["/ExtGState"][values[0]]
        self.used.settings.append(given)
        if "/LW" in given:
            self._set(width=abs(float(given.LW)))
        if "/Font" in given:
            self._use_font(*given.Font)
        self.used.transparent |= (
            min(given.get("/CA", 1), given.get("/ca", 1)) < 1
            or isinstance(given.get("/SMask"), pikepdf.Dictionary)
            or str(given.get("/BM", "/Normal")) not in ("/Normal", "/Compatible")
        )

    def _paint(self, name: str, _: Any) -> None:
        state, used = self.state, self.used
        if name in _STROKES:
            used.lines.add((state.width, state.matrix))
            used.paints.add((state.stroke, False))
        elif name != "n" and self.bars:  # many programs draw a rule as a thin rectangle
            used.lines.update((bar, state.matrix) for bar in self.bars if bar)
        if name in _FILLS:
            used.paints.add((state.fill, True))
        self.bars = []

    def _show(self, *_: Any) -> None:
        state = self.state
        if state.mode % 4 != 3:  # which is invisible
            self.used.sizes.add((state.size * state.font_scale, self.text, state.matrix))
            self.used.paints.add((state.fill if state.mode % 4 != 1 else state.stroke, False))

    def _place(self, name: str, values: Any) -> None:
        if name == "INLINE IMAGE":
            thing = values[0].obj
        else:
            thing = self.resources["/XObject" if name == "Do" else "/Shading"][values[0]]
        if thing.get("/Subtype") == "/Form":
            self._enter(thing, self.state)
            return
        self._blend(thing)

    def _blend(self, thing: Any) -> None:
        """An image or a gradient."""
        self.used.pictures = True
        self.used.things.append(thing)
        self.used.transparent |= "/SMask" in thing or bool(thing.get("/SMaskInData"))
        if "/ColorSpace" in thing:
            self._space(space := paints.looked_up(thing["/ColorSpace"], self.resources))
            self.used.blends.append((thing, space))
            self.used.paints.add((Paint(paints.first_of(space, {}).space, ()), False))

    def _enter(self, form: Any, state: _State) -> None:
        state = state._replace(matrix=times(_matrix(form.get("/Matrix", _SAME)), state.matrix))
        if (key := (form.objgen, state)) in self.used.forms:
            return
        self.used.forms.add(key)
        self.used.things.append(form)
        if self.depth > _DEEPEST or len(self.used.forms) > _MOST_FORMS:
            raise InputError("this PDF nests its drawings without end; export it again")
        _Walk(self.used, form.get("/Resources", self.resources), state, self.depth + 1).run(form)


_STEPS: dict[str, Callable[[_Walk, str, Any], None]] = {
    **dict.fromkeys(("q", "Q"), _Walk._stack),
    **dict.fromkeys(("w", "cm", "re", "Tr", "Tm", "BT"), _Walk._measure),
    **dict.fromkeys(("g", "rg", "k", "cs", "sc", "scn"), _Walk._colour),
    **dict.fromkeys(("G", "RG", "K", "CS", "SC", "SCN"), _Walk._colour),
    **dict.fromkeys((*_STROKES, *_FILLS, "n"), _Walk._paint),
    **dict.fromkeys(("Tj", "TJ", "'", '"'), _Walk._show),
    **dict.fromkeys(("Do", "sh", "INLINE IMAGE"), _Walk._place),
    "Tf": _Walk._font,
    "gs": _Walk._settings,
}
# The parser drops all other commands, and with them most of the work: the paths themselves.
_WANTED = " ".join([*_STEPS.keys() - {"INLINE IMAGE"}, "BI", "ID", "EI"])


def _embedded(font: Any) -> bool:
    return font.get("/Subtype") == "/Type3" or bool(_font_files(font))


def _font_files(font: Any) -> list[Any]:
    about = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
    return [about[key] for key in ("/FontFile", "/FontFile2", "/FontFile3") if key in about]


def _matrix(values: Any) -> Matrix:
    return float(values[0]), float(values[1]), float(values[2]), float(values[3])


def times(first: Matrix, then: Matrix) -> Matrix:
    (a, b, c, d), (e, f, g, h) = first, then
    return a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h
