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
from gridpress.book.layout.rules import sentences
from gridpress.book.proving.duplicates import duplicates, relabelled
from gridpress.formats import Hints, find_format, read_text
from gridpress.generate.batch import Batch, batch_for
from gridpress.generate.run import NotGenerated, RunOptions, run
from gridpress.jobs.cache import Cache, program
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.notices import warning_at
from gridpress.model.puzzle import About, Code, Puzzle
from gridpress.puzzles import GENRES, genre_of, variants_of
from gridpress.puzzles.layouts import JIGSAW
from gridpress.puzzles.wording import wording_of

_SEED = 314159  # unlikely to be an editor's
_STARS = (1, 2)  # a harder puzzle is no good to teach from
_TRIES = 4  # in case the book holds the first already
_SECONDS = 20.0
_SMALL = Grid.of(6, 6)
_LARGEST = 100  # cells: beyond this, a small example with its differences noted teaches better


@dataclass(frozen=True, slots=True)
class Examples:
    options: RunOptions
    cache: Cache | None
    warnings: list[str]

    def given_to(
        self, section: Section, puzzles: Sequence[Item], others: Sequence[Item], make: bool = True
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
        made = self._made(model, section.source) if make and not matching else iter(())
        if make and _intricate(model) and not section.walkthrough:
            made = chain(self._full_size(model), made)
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
        return replace(section, example=example)

    def _made(self, model: Puzzle, place: str) -> Iterator[Item]:
        """Easy puzzles with the size and the rules of the model, always the same ones."""
        if model.overlap or model.defined or len(model.grid.cells) > _LARGEST:
            return
        grid = _SMALL if _intricate(model) else model.grid
        name = f"the {grid} {genre_of(model).title} example"
        for stars in _STARS:
            try:
                for batch in _requests(model, grid, stars):
                    for count in range(1, _TRIES + 1):
                        puzzle = self._last_of(replace(batch, count=count))
                        if not (_matches(puzzle, model) or _covers(puzzle, model)):
                            break
                        yield Item(name, replace(puzzle, about=About()))
            except NotGenerated:
                if stars == _STARS[-1]:
                    note = f"{name} could not be made easy enough to teach from; give an 'example'"
                    self.warnings.append(warning_at(place, note))

    def _full_size(self, model: Puzzle) -> Iterator[Item]:
        """With no walkthrough an example need not be easy, and is then quickly set."""
        if not (model.overlap or model.defined or len(model.grid.cells) > _LARGEST):
            with suppress(NotGenerated):
                for batch in islice(_requests(model, model.grid, None), 1):
                    puzzle = replace(self._last_of(batch), about=About())
                    if _covers(puzzle, model):
                        yield Item(f"the {model.grid} {genre_of(model).title} example", puzzle)

    def _last_of(self, batch: Batch) -> Puzzle:
        key = sha256(f"{program()} {batch.command} {batch.count}".encode()).hexdigest() + "_example"
        if not (kept := self.cache and self.cache.recall(key)):
            options = replace(self.options, timeout=min(self.options.timeout, _SECONDS))
            with closing(run(batch, options)) as made:
                kept = [find_format("yaml").write(list(made)[-1].puzzle)]
            if self.cache:
                self.cache.keep(key, kept)
        return next(_read(kept[0]))


def _requests(model: Puzzle, grid: Grid, stars: int | None) -> Iterator[Batch]:
    """The ways in which a puzzle like the model may have been asked for, the plainest first."""
    ask = partial(
        batch_for,
        genre_of(model).name,
        str(grid),
        difficulty=stars,
        rules=_rules(model),
        seed=_SEED,
        # Sorted, so as not to give a word away.
        letters="".join(sorted(model.letters)) if grid == model.grid else "",
    )
    numbers = [clue.number for clue in model.clues if not clue.cells and not clue.origin]
    for layout, each in (None, None), (JIGSAW, None), *((None, n) for n in numbers[:1]):
        with suppress(InputError):  # the generator cannot make it
            yield ask(layout=layout, each=each)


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


def _intricate(puzzle: Puzzle) -> bool:
    """A large grid with variant rules is seldom easy, and slow to make, so a small one teaches."""
    return bool(_rules(puzzle)) and len(puzzle.grid.cells) > len(_SMALL.cells)


def _matches(example: Puzzle, model: Puzzle) -> bool:
    """It may be smaller, where the size changes no word of the rules."""
    alike = _rules if _intricate(model) else _words
    return len(example.grid.cells) <= len(model.grid.cells) and alike(example) == alike(model)


def _covers(example: Puzzle, model: Puzzle) -> bool:
    """An easy puzzle may need one more sentence, as for a cage of one cell."""
    ours, theirs = ({*sentences(" ".join(_words(each)))} for each in (example, model))
    return ours >= theirs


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
