"""Works out the genres and rules of a book's drawings. Sections and examples depend on them."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import astuple, replace
from functools import partial
from typing import Any

from gridpress.book.contents import Item
from gridpress.book.proving.notes import for_book
from gridpress.book.proving.proofs import Prover
from gridpress.inference import InferredMeaning, applied, infer, is_open
from gridpress.jobs.cache import meaning_key_of
from gridpress.jobs.workers import in_order
from gridpress.model.notices import packed, unpacked


def with_meanings(prover: Prover, items: Sequence[Item]) -> list[Item]:
    """Only the choice is cached here. The puzzle that it gives is then proved like any other."""
    found = meanings_of(prover, items)
    return [with_inference(item, found[i]) if i in found else item for i, item in enumerate(items)]


def meanings_of(prover: Prover, items: Sequence[Item]) -> dict[int, InferredMeaning]:
    """By index, for the items that leave something to work out."""
    cache = prover.cache
    keys = {
        index: meaning_key_of(item.puzzle)
        for index, item in enumerate(items)
        if item.infer and not item.trusted and is_open(item.puzzle)
    }
    found = {
        i: _unpacked(*kept) for i, key in keys.items() if cache and (kept := cache.recall(key))
    }
    wanted = [index for index in keys if index not in found]
    work = partial(infer, timeout=prover.timeout)
    with closing(in_order(work, [items[index].puzzle for index in wanted], prover.jobs)) as results:
        for done, (index, inference) in enumerate(zip(wanted, results, strict=True), 1):
            prover.progress("Inferring", done, len(wanted))
            found[index] = inference
            if cache and not inference.out_of_time:
                cache.keep(keys[index], _packed(*astuple(inference)))
    return found


def _packed(meaning: Any, notes: Sequence[str], *rest: Any) -> list[Any]:
    return [meaning, [*map(packed, notes)], *rest]


def _unpacked(meaning: Any, notes: Sequence[list[Any]], *rest: Any) -> InferredMeaning:
    return InferredMeaning(meaning, (*map(unpacked, notes),), *rest)


def with_inference(item: Item, inference: InferredMeaning) -> Item:
    """Notes become warnings, and only a guess deserves one."""
    if inference.meaning and not inference.guess:
        inference = replace(inference, notes=())
    elif inference.meaning:
        notes = (for_book(note, inference.meaning) for note in inference.notes)
        inference = replace(inference, notes=tuple(notes))
    return replace(item, puzzle=applied(item.puzzle, inference))
