"""What a setter's title, rules text and stored answer say for or against a reading."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from gridpress.formats.puzzlink.lacking import site_genres
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.sheet import Line, Mark, Shape
from gridpress.puzzles import GENRES, genre_of, rules_of, violations
from gridpress.puzzles.wording import wording_of
from gridpress.solve.verifier import finished_wrongly

Piece = tuple[str, object]  # a sort of mark, and where it is

WRONG_ANSWER = "the stored answer does not fit"

_LONGEST_NAME = 5  # words
_LONGEST_TEXT = 20_000  # characters that are looked through
_CHANGED_RULES = re.compile(
    r"\b(variants?|variations?|hybrid|mash-?up|toroidal|torus|cylindrical|liars?|cipher(ed)?"
    r"|encoded|encrypted|inverse|inverted|knapp daneben|off[- ]by[- ]one"
    r"|(additional|extra|special) (rule|constraint)s?"
    r"|rules( apply)?[,.;]? (but|except|however|in addition))\b",
    re.IGNORECASE,
)
_LEAST_WORDS = 3  # that a rules text must share with one reading alone, to choose it
_LEAST_MARKS = 4  # fewer in an answer layer may obey some loose rules by chance
_FILLED = 0.2  # marks for each cell, from which an answer layer is more than a scribble


@dataclass(frozen=True, slots=True)
class GenreMention:
    text: str
    genre: str | None  # None for one that we lack
    proper: bool  # an alias is often an ordinary word too


@dataclass(frozen=True, slots=True)
class Evidence:
    drawing: Puzzle
    claims: tuple[tuple[str, GenreMention], ...]  # where a genre is named outright, and which
    mentions: tuple[tuple[str, GenreMention], ...]  # names that may be only words of a sentence

    @staticmethod
    def of(drawing: Puzzle) -> "Evidence":
        titled = [("title", name) for name, _ in _names_in(drawing.about.title or "")]
        titled += [("kind of grid", name) for name, _ in _names_in(drawing.unread.board or "")]
        ours = any(name.proper and name.genre for _, name in titled)
        claims = [(where, name) for where, name in titled if name.proper or not ours]
        mentions: list[tuple[str, GenreMention]] = []
        for name, capital in _names_in(drawing.about.prose or ""):
            (claims if name.proper and capital else mentions).append(("rules text", name))
        return Evidence(drawing, tuple(claims), tuple(mentions))

    def named_among(self, readings: Sequence[Puzzle]) -> list[Puzzle]:
        return [reading for reading in readings if self.naming(reading)]

    def naming(self, reading: Puzzle) -> str | None:
        """Where the reading's genre is named."""
        names = self.claims or self.mentions
        return next((where for where, name in names if name.genre == reading.genre), None)

    def against_all(self) -> str | None:
        for where, name in self.claims:
            if name.genre is None:
                return f"its {where} names {name.text}, a genre that gridpress lacks"
        if len(named := dict.fromkeys(name.genre or "" for _, name in self.claims)) > 1:
            return f"it names more than one genre ({', '.join(named)})"
        for where, text in self._texts():
            if found := _CHANGED_RULES.search(text):
                return f"its {where} says “{found[0]}”, so the usual rules may not hold"
        return None

    def against(self, reading: Puzzle) -> str | None:
        """Why the reading cannot be accepted, however many solutions it has."""
        for fact in (*reading.unknown, *reading.doubts):
            return f"this is not understood: {fact}"
        applied = rules_of(reading)
        for rule in genre_of(reading).variants:
            for where, text in self._texts() if rule not in applied else ():
                # A rule that reads clues would have left marks, and its name may be a plain word.
                names = (rule.name, *rule.aliases) if where == "title" or not rule.reads else ()
                if any(_spaced(name) in _spaced(text) for name in names):
                    return f"its {where} names the rule {rule.name}"
        return None if self.fits_answer(reading) else WRONG_ANSWER

    def fits_answer(self, reading: Puzzle) -> bool:
        if reading.solution is None:
            return not self.drawing.unread.check
        return not violations(reading, reading.solution)

    def bears_out(self, reading: Puzzle) -> bool:
        """Whether a whole answer is stored, given that the reading `fits_answer`."""
        unread = self.drawing.unread
        meant = bool(unread.check) or len(unread.answer) >= _LEAST_MARKS
        return meant and any(reading.solution or ())

    def allows(self, reading: Puzzle, solution: Solution) -> bool:
        """A well-filled answer layer that is no part of the solution belongs to other rules."""
        if self.bears_out(reading):
            return True
        if finished_wrongly(reading.drawn_answer, solution):
            return False
        if len(self.drawing.unread.answer) < _FILLED * len(reading.grid.cells):
            return True
        right, wrong = self._entered(reading, solution)
        return bool(right) and not wrong

    def casts_doubt(self, reading: Puzzle, solution: Solution) -> bool:
        """A few wrong marks may be a solver's slips, but they are enough to spoil a guess."""
        told = self.naming(reading) or self.bears_out(reading)
        return not told and bool(self._entered(reading, solution)[1])

    def _entered(self, reading: Puzzle, solution: Solution) -> tuple[set[Piece], set[Piece]]:
        """What is right and wrong in the answer layer. Other sorts of mark are a solver's aids."""
        drawn = set(_pieces(genre_of(reading).answer.draw(reading, solution)))
        sorts = {sort for sort, _ in drawn}
        entered = {piece for piece in _pieces(self.drawing.unread.answer) if piece[0] in sorts}
        return entered & drawn, entered - drawn - set(_pieces(self.drawing.unclaimed))

    def described_among(self, readings: Sequence[Puzzle]) -> Puzzle | None:
        """The one reading whose own rules the rules text clearly echoes."""
        theirs = _stems(self.drawing.about.prose or "")
        ours = [_stems(" ".join(wording_of(reading).lines())) for reading in readings]
        shared = [sum(sum(w in each for each in ours) == 1 for w in own & theirs) for own in ours]
        best, second, *_ = (*sorted(shared, reverse=True), 0)
        return readings[shared.index(best)] if best >= max(_LEAST_WORDS, 3 * second) else None

    def _texts(self) -> list[tuple[str, str]]:
        about = self.drawing.about
        texts = (("title", about.title), ("rules text", about.prose))
        return [(where, text[:_LONGEST_TEXT]) for where, text in texts if text]


def _pieces(marks: Iterable[Mark]) -> Iterator[Piece]:
    """Marks cut to the size of a cell, so that it does not matter how they were joined."""
    for mark in marks:
        if isinstance(mark, Line):
            for (x, y), (to_x, to_y) in pairwise(mark.points):
                steps = max(1, round(max(abs(to_x - x), abs(to_y - y))))
                dx, dy = (to_x - x) / steps, (to_y - y) / steps
                for n in range(steps):
                    middle = round(x + (n + 0.5) * dx, 1), round(y + (n + 0.5) * dy, 1)
                    yield mark.role, (middle, dx * dy > 0)
        else:
            sort = mark.form if isinstance(mark, Shape) else mark.role
            yield from ((sort, (cell, getattr(mark, "text", ""))) for cell in mark.cells)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text[:_LONGEST_TEXT])


def _spaced(text: str) -> str:
    return f" {' '.join(_words(text.lower()))} "


def _stems(text: str) -> set[str]:
    return {word[:5] for word in _words(text.lower()) if len(word) > 3}


@cache
def _names() -> dict[str, GenreMention]:
    """By their letters alone. Ours come last, and so replace the same names of the site's."""
    names = [GenreMention(each.name, None, True) for each in site_genres()]
    for genre in GENRES.values():
        ids = genre.known_as.get("puzzlink", "").split()
        theirs = [each.name for each in site_genres() if not set(ids).isdisjoint(each.ids)]
        names += [GenreMention(alias, genre.name, False) for alias in (*theirs, *genre.aliases)]
    for genre in GENRES.values():
        names += [
            GenreMention(genre.title, genre.name, True),
            GenreMention(genre.name, genre.name, True),
        ]
    return {"".join(_words(name.text.lower())): name for name in names}


def _names_in(text: str) -> Iterator[tuple[GenreMention, bool]]:
    """Each name, and whether it has capitals. Of "Tapa-Like Loop", only the whole counts."""
    words, start = _words(text), 0
    while start < len(words):
        for end in range(min(start + _LONGEST_NAME, len(words)), start, -1):
            if name := _names().get("".join(words[start:end]).lower()):
                yield name, words[start][0].isupper() and words[end - 1][0].isupper()
                break
        start = end
