"""gridpress genres"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from shutil import get_terminal_size
from textwrap import fill
from typing import Annotated

from typer import Argument, Option

from gridpress import api


def genres(
    name: Annotated[
        str | None, Argument(metavar="[NAME]", help="A genre or a variant rule, for its text.")
    ] = None,
    as_json: Annotated[
        bool, Option("--json", help="Print one line of JSON for each genre or rule.")
    ] = False,
) -> None:
    """List the genres and variant rules, or explain one."""
    if name is None and not as_json:
        print(_listing(api.genres(), api.rules()))
        return
    found: list[api.GenreInfo | api.RuleInfo]
    found = [*api.genres(), *api.rules()] if name is None else api.look_up(name)
    if as_json:
        records = [record for each in found for record in _records(each)]
        records.sort(key=lambda record: (record["kind"], record["genre"], record["name"]))
        print("\n".join(map(json.dumps, records)))
    else:
        print("\n\n".join(map(_explanation, found)))


def _records(each: "api.GenreInfo | api.RuleInfo") -> Iterator[dict[str, object]]:
    """A rule has a record for each genre that it fits, so that a program can pick by `genre`."""
    if isinstance(each, api.GenreInfo):
        kind, rules, texts = "genre", each.rules, {each.name: each.text}
    else:
        kind, rules, texts = "rule", (), dict(each.genres)
    for genre, text in texts.items():
        names = {"name": each.name, "genre": genre, "title": each.title, "aliases": each.aliases}
        yield {"kind": kind, **names, "rules": rules, "text": text, "credit": each.credit}


def _listing(genres: Sequence["api.GenreInfo"], rules: Sequence["api.RuleInfo"]) -> str:
    groups: dict[str, list[api.GenreInfo | api.RuleInfo]] = {"Genres": [*genres]}
    sharing = Counter(tuple(rule.genres) for rule in rules)
    for rule in sorted(rules, key=lambda r: 0 if r.hybrid else -sharing[tuple(r.genres)]):
        groups.setdefault(_heading(rule), []).append(rule)
    width = max(len(each.name) for group in groups.values() for each in group) + 2
    blocks = []
    for heading, group in groups.items():
        lines = [_wrapped(f"{heading}:")]
        for each in group:
            also = f" (also {', '.join(each.aliases)})" if each.aliases else ""
            lines.append(_wrapped(each.title + also, f"  {each.name:{width}}"))
        blocks.append("\n".join(lines))
    blocks.append(_wrapped("A puzzle may also borrow another genre's rules: GENRE or GENRE.RULE."))
    return "\n\n".join([*blocks, "`gridpress genres NAME` gives the text of a genre or a rule."])


def _heading(rule: "api.RuleInfo") -> str:
    if rule.hybrid:
        return "Rules for hybrids, which fit the genres that have or can add their layers"
    return f"Variant rules for {_and(rule.genres)}"


def _explanation(each: "api.GenreInfo | api.RuleInfo") -> str:
    also = [f"Also: {', '.join(each.aliases)}"] * bool(each.aliases)
    if isinstance(each, api.GenreInfo):
        sort, text, example = "a genre", list(each.text), each.example
        names = {"Names of its rules": each.rules, "Variant rules": each.variants}
        names["May borrow"] = _by_genre(each.borrows)
        more = [f"{what}: {', '.join(some)}" for what, some in names.items() if some]
    else:
        sort, text, example = f"a variant rule for {_and(each.genres)}", _rule_text(each), ""
        more = []
    parts = [f"{each.title} ({each.name}), {sort}", *also], text, [each.credit], more
    blocks = ["\n".join(map(_wrapped, lines)) for lines in parts if any(lines)]
    if example:
        blocks.append("\n  ".join(["An example, as a puzzle file:", *example.splitlines()]))
    return "\n\n".join(blocks)


def _by_genre(names: Iterable[str]) -> tuple[str, ...]:
    rules: dict[str, list[str]] = {}
    for genre, _, rule in (name.partition(".") for name in names):
        rules.setdefault(genre, []).append(rule)
    return tuple(f"{genre} ({', '.join(some) or 'all'})" for genre, some in rules.items())


def _rule_text(rule: "api.RuleInfo") -> list[str]:
    """Once, unless it reads differently from one genre to another."""
    sharing: dict[tuple[str, ...], list[str]] = {}
    for genre, text in rule.genres.items():
        sharing.setdefault(text, []).append(genre)
    if len(sharing) == 1:
        return list(*sharing)
    return [f"In {_and(genres)}: {' '.join(text)}" for text, genres in sharing.items()]


def _and(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def _wrapped(text: str, first: str = "") -> str:
    width = max(min(get_terminal_size().columns, 100), len(first) + 30)
    rest = " " * len(first)
    return fill(text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
