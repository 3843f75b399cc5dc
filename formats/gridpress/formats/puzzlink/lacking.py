"""The site's genres by their proper names, so that one which we lack is refused helpfully."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridpress.formats.codecs import unsupported
from gridpress.model.errors import InputError


class SiteGenre(NamedTuple):
    ids: tuple[str, ...]
    name: str
    imported: tuple[str, ...]  # the ids that Penpa+ can load


@cache
def site_genres() -> tuple[SiteGenre, ...]:
    genres = []
    for line in Path(__file__).with_name("genres.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            words, _, name = line.partition(": ")
            ids = tuple(word.rstrip("+") for word in words.split())
            imported = tuple(word[:-1] for word in words.split() if word.endswith("+"))
            genres.append(SiteGenre(ids, name, imported))
    return tuple(genres)


def refusal(site_id: str) -> InputError:
    genre = next((each for each in site_genres() if site_id in each.ids), None)
    if genre is None:
        return unsupported("puzz.link genre", site_id, "puzzlink")
    if genre.imported:
        advice = "open its puzz.link link in Penpa+ with Load"
        if site_id not in genre.imported:
            advice += f", after changing '{site_id}' in it to '{genre.imported[0]}'"
    else:
        advice = "draw it in Penpa+, which cannot load this genre from puzz.link"
    return InputError(
        f"this is {genre.name}, and the puzz.link genre '{site_id}' is not supported. "
        f"To print it as a drawing, {advice}, and give gridpress the Penpa+ link "
        "(in a book, with 'trust: true')"
    )
