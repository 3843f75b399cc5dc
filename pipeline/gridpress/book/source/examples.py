"""An example for a section that names none: one of ours if it matches, or else a new one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from hashlib import sha256
from itertools import chain, islice, tee
from textwrap import dedent

from gridpress.book.contents import Item, Section
from gridpress.book.layout.tiles import Printable
from gridpress.book.proving.duplicates import duplicates, relabelled
from gridpress.formats import Hints, find_format, read_text
from gridpress.generate.batch import Batch, batch_for
from gridpress.generate.run import NotGenerated, RunOptions, run
from gridpress.jobs.cache import Cache, program
from gridpress.model.errors import InputError
from gridpress.model.notices import warning_at
from gridpress.model.puzzle import About, Code, Puzzle
from gridpress.puzzles import GENRES, genre_of, variants_of
from gridpress.puzzles.layouts import JIGSAW
from gridpress.puzzles.wording import wording_of
from gridpress.templates.template import Template

_SEED = 314159  # unlikely to be an editor's
_TRIES = 4  # in case the book holds the first already
_SECONDS = 20.0
_TINY = 16  # cells
_TALLEST = 0.6  # of a page
_LARGEST = 100  # cells: beyond this, a small example with its differences noted teaches better


@dataclass(frozen=True, slots=True)
class Examples:
    options: RunOptions
    cache: Cache | None
    warnings: list[str]

    def given_to(
        self,
        section: Section,
        puzzles: Sequence[Item],
        others: Sequence[Item],
        t: Template,
        make: bool = True,
    ) -> Section:
        """With an example for `puzzles`, if they have one genre. It is not among `others`."""
        genre, *more = {item.puzzle.genre for item in puzzles} or [None]
        if section.example or genre is None or more:
            return section
        kinds = Counter(_rules(item.puzzle) for item in puzzles)
        # Where most puzzles have rules of their own, only a plain example stands for them all.
        shared = next((rules for rules, n in kinds.items() if n * 2 > len(puzzles)), ())
        kin = [item for item in puzzles if _rules(item.puzzle) == shared]
        if not (kin := kin or [item for item in map(_plain, puzzles) if not _rules(item.puzzle)]):
            return section
        model = _typical(kin)
        rivals = [item for item in others if item.puzzle.genre == genre]

        def fresh(example: Item) -> bool:
            alike = [item for item in rivals if item.puzzle.grid == example.puzzle.grid]
            return all(error.place != example.source for error in duplicates([*alike, example]))

        ours = [item for item in examples_of(genre) if _rules(item.puzzle) == shared]
        matching = [item for item in ours if _matches(item.puzzle, model)]
        make = make and not (ours and _too_tall(model, t))
        made = self._made(model, section) if make and not matching else iter(())
        if not ours and () in kinds:
            ours = [item for item in examples_of(genre) if not _rules(item.puzzle)]
        # A tiny grid has few puzzles, so one that only relabels another may have to do.
        tried, again = tee(filter(fresh, islice(made, _TRIES)))
        unlike = (item for item in tried if not _relabels(item, rivals))
        example = next(chain(unlike, again, filter(fresh, matching or ours)), None)
        if example is None:
            return section
        coded = any(item.puzzle.codes for item in puzzles)
        codes = (example.puzzle.codes or (Code("row", 1),)) if coded else ()
        example = replace(example, puzzle=replace(example.puzzle, codes=codes))
        return replace(section, example=example, our_example=True)

    def _made(self, model: Puzzle, section: Section) -> Iterator[Item]:
        """Puzzles with the size and the rules of the model, always the same ones."""
        if model.overlap or model.defined or len(model.grid.cells) > _LARGEST:
            return
        name = f"the {model.grid} {genre_of(model).title} example"
        nearly, failed = list[Item](), False
        for stars in _levels(model, bool(section.walkthrough)):
            try:
                for batch in _requests(model, stars):
                    for count in range(1, _TRIES + 1):
                        puzzle = replace(self._last_of(replace(batch, count=count)), about=About())
                        if not _covers(puzzle, model):
                            nearly += [Item(name, puzzle)] * bool(_rules(model))
                            break
                        yield Item(name, puzzle)
                failed = False
                yield from nearly  # it shows the variants, and a note says how it differs
            except NotGenerated:
                failed = True
        if failed:
            note = f"{name} could not be generated; give an 'example'"
            self.warnings.append(warning_at(section.source, note))

    def _last_of(self, batch: Batch) -> Puzzle:
        key = sha256(f"{program()} {batch.command} {batch.count}".encode()).hexdigest() + "_example"
        if not (kept := self.cache and self.cache.recall(key)):
            options = replace(self.options, timeout=min(self.options.timeout, _SECONDS))
            with closing(run(batch, options)) as made:
                kept = [find_format("yaml").write(list(made)[-1].puzzle)]
            if self.cache:
                self.cache.keep(key, kept)
        return next(_read(kept[0]))


def _requests(model: Puzzle, stars: int | None) -> Iterator[Batch]:
    """The ways in which a puzzle like the model may have been asked for, the plainest first."""
    ask = partial(
        batch_for,
        genre_of(model).name,
        str(model.grid),
        difficulty=stars,
        rules=_rules(model),
        seed=_SEED,
        # Sorted, so as not to give a word away.
        letters="".join(sorted(model.letters)),
    )
    numbers = [clue.number for clue in model.clues if not clue.cells and not clue.origin]
    for layout, each in (None, None), (JIGSAW, None), *((None, n) for n in numbers[:1]):
        with suppress(InputError):  # the generator cannot make it
            yield ask(layout=layout, each=each)


def _too_tall(model: Puzzle, t: Template) -> bool:
    """Whether its small clues, in large print, would push such an example off the rules' page."""
    drawing = Printable.of(Item("", model), False, t)
    return drawing.least_cell * drawing.within.height > t.height * _TALLEST


def _plain(item: Item) -> Item:
    """Without its variants, as a model for an example."""
    clues = tuple(clue for clue in item.puzzle.clues if not clue.rules)
    return replace(item, puzzle=replace(item.puzzle, rules=(), clues=clues, defined=()))


def _relabels(example: Item, others: Sequence[Item]) -> bool:
    return any(note.startswith(example.source) for note in relabelled([*others, example]))


def _typical(items: Sequence[Item]) -> Puzzle:
    """The smallest of those with the commonest rules."""
    texts = [_words(item.puzzle) for item in items]
    commonest = Counter(texts).most_common(1)[0][0]
    alike = (item.puzzle for item, text in zip(items, texts, strict=True) if text == commonest)
    return min(alike, key=lambda puzzle: len(puzzle.grid.cells))


def _levels(model: Puzzle, walkthrough: bool) -> tuple[int | None, ...]:
    """The stars to try for. A puzzle that needs a variant rule seldom has as few as one."""
    if not _rules(model) or len(model.grid.cells) <= _TINY:
        return 1, 2
    return (2, None) if walkthrough else (None,)


def _matches(example: Puzzle, model: Puzzle) -> bool:
    """It may be smaller, where the size changes no word of the rules."""
    return len(example.grid.cells) <= len(model.grid.cells) and _words(example) == _words(model)


def _covers(example: Puzzle, model: Puzzle) -> bool:
    """An easy puzzle may need one more sentence, as for a cage of one cell."""
    ours, theirs = (wording_of(each, totals=False) for each in (example, model))
    said = {part for item in ours.items for part in item.parts}
    return ours.goal == theirs.goal and all(said.issuperset(item.parts) for item in theirs.items)


def _words(puzzle: Puzzle) -> tuple[str, ...]:
    return tuple(wording_of(puzzle, totals=False).lines())


def _rules(puzzle: Puzzle) -> tuple[str, ...]:
    """Overlapping grids count as a rule here, since a plain example would not show them."""
    return (*(rule.name for rule in variants_of(puzzle)), *["overlap"] * bool(puzzle.overlap))


def _read(text: str) -> Iterator[Puzzle]:
    return (entry.puzzle for entry in read_text(text, hints=Hints(format="yaml")) if entry.puzzle)


@cache
def examples_of(name: str) -> list[Item]:
    genre = GENRES[name]
    texts = (f"genre: {name}\n{dedent(text)}" for text in (genre.example, *genre.variant_examples))
    return [Item(f"the {genre.title} example", puzzle) for text in texts for puzzle in _read(text)]
