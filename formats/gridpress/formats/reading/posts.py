"""A blog post in Markdown or HTML: a list of puzzle links, among links to anything else.

The post is thinned to such a list, line for line, so that messages give its own line numbers.
A link that may lead to a puzzle always stays, to be read or reported.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import unescape

from gridpress.formats.base import Entry, Hints
from gridpress.formats.reading.links import HEAD, LETTERS, links_in
from gridpress.formats.reading.lists import WORDS_BEFORE, read_list
from gridpress.formats.registry import link_format

# A part that is never closed runs to the end, or each start would be followed there in vain.
_UNSHOWN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*>|\Z)", re.I | re.S)
_ANCHOR = re.compile(r"(?P<link><a\s[^<>]*>)(?P<label>(?:[^<]|<(?!/?a\b))*+)</a\s*>", re.I)
_MARKDOWN = re.compile(r"\[(?P<label>[^\[\]]*)\]\(\s*(?P<link>[^()\s]+)(?:\s+[\"'][^()]*)?\s*\)")
_TAG = re.compile(r"</?([a-z][a-z0-9-]*)(?:\s[^<>]*)?/?>|<!doctype[^<>]*>", re.I)
_TARGET = re.compile(r"""\s(?:href|src)\s*=\s*(?:"([^"]*)|'([^']*)|([^\s>]+))""", re.I)
_ENTITY = re.compile(r"&#?\w{1,8};")
_URL = re.compile(r"(?:https?://|www\.)[^\s<>\"“”`|]+", re.I)
_SCHEME = re.compile(r"\A(?:https?:)?(?://)?(?:www\.)?", re.I)
_SHORT = re.compile(
    r"(?:tinyurl\.com|tinypuz\.com|bit\.ly|t\.co|t\.ly|git\.io|goo\.gl|is\.gd|ow\.ly|rb\.gy"
    r"|cutt\.ly|tiny\.cc|shorturl\.at)/\w",
    re.I,
)
_DAMAGED = re.compile(r"[?&#](?:p|load|bd|puzzleid)=[^&]{30}|\?\w+/[0-9]+/[0-9]+/|N4[IS]\S{30}")
# The front page of a puzzle site, or one of its pages of rules and lists.
_NO_PUZZLE = re.compile(
    r"[^/?#]*(?:/(?:penpa-edit/?)?|/[^?#]*\.html?)?(?:#[a-z-]*)?|puzz\.link/(?:rules|db|list).*"
)
_ONE_LINE = re.compile(r"[0-9.]{81}")
_PIECE = re.compile(r"\??[a-z]+/[0-9]+/[0-9]+/\S{5,}")


def is_post(text: str, name: str) -> bool:
    named = name.lower().endswith((".md", ".markdown", ".html", ".htm"))
    return named or bool(re.match(r"\s*<(?:!doctype html|html)\b", text, re.I))


def has_puzzles(text: str) -> bool:
    return any(_wanted(line) for line in _shown(text).split("\n"))


def read_post(text: str, name: str, hints: Hints) -> Iterator[Entry]:
    """The first puzzle has the one note on all that was passed over."""
    shown, seen, others = _shown(text), set[str](), 0

    def thinned(match: re.Match[str]) -> str:
        nonlocal others
        link = _SCHEME.sub("", match[0])
        if link in seen or not _may_be_puzzle(match[0]):
            others += link not in seen
            return "|"
        seen.add(link)
        return match[0]

    lines: list[str] = []
    for line in shown.split("\n"):
        # A line that starts with # is a heading here, unless it only comments out a link.
        line = "" if re.match(r"\s*#\s*(?:https?://|www\.)", line) else line.strip()
        wrapped = lines and LETTERS.fullmatch(lines[-1][-20:])
        rest = _URL.sub(thinned, re.sub(r"\A#+\s", "", line))
        kept = _wanted(rest) or (wrapped and LETTERS.fullmatch(rest))
        lines.append(rest if kept else "")
    if shown == text and not others:
        yield from read_list(text, name, hints)
        return
    links = {0: "", 1: " and 1 link to another page"}.get(
        others, f" and {others} links to other pages"
    )
    note = [f"the words of this post{links} were passed over"]
    for entry in read_list("\n".join(lines), name, hints):
        if puzzle := entry.puzzle:
            remarks = (*(each for each in puzzle.remarks if each != WORDS_BEFORE), *note)
            entry, note = replace(entry, puzzle=replace(puzzle, remarks=remarks)), []
        yield entry


def _wanted(line: str) -> bool:
    bare = line.strip(" \t`|")
    if _ONE_LINE.fullmatch(bare) or _PIECE.fullmatch(bare):
        return True
    return any(_may_be_puzzle(spellings[-1].link) for spellings in links_in(line).links)


def _may_be_puzzle(link: str) -> bool:
    plain = _SCHEME.sub("", link).rstrip(".,;:!?)]*_'")
    if _SHORT.match(plain) or _DAMAGED.search(plain):
        return True
    spellings = (each.link for found in links_in(link).links for each in found)
    return not _NO_PUZZLE.fullmatch(plain) and any(link_format(s[:HEAD]) for s in spellings)


def _shown(text: str) -> str:
    """What a reader sees, with each link's target in angle brackets, on the lines that it had."""
    text = _UNSHOWN.sub(lambda match: _breaks(match[0]), text)
    text = _MARKDOWN.sub(_labelled, _ANCHOR.sub(_labelled, text))
    return _ENTITY.sub(lambda match: unescape(match[0]).replace("\n", " "), _TAG.sub(_tag, text))


def _labelled(match: re.Match[str]) -> str:
    """A label that is a copy of its link, perhaps shortened, is no second link."""
    link = _target(match["link"]) if match.re is _ANCHOR else match["link"].strip("<>")
    label = " ".join(_TAG.sub("", match["label"]).split())
    start = _SCHEME.sub("", re.split(r"…|\.\.\.", unescape(label).replace("\\", ""))[0])
    copy = "/" in label and start.strip("*_` ") in unescape(link)
    return f"{'' if copy else label} <{_absolute(link)}> {_breaks(match[0])}"


def _tag(match: re.Match[str]) -> str:
    name = (match[1] or "").lower()
    if name in ("a", "iframe") and (link := _target(match[0])):
        return f" <{_absolute(link)}> {_breaks(match[0])}"
    return ("" if name == "wbr" else "|") + _breaks(match[0])


def _target(tag: str) -> str:
    found = _TARGET.search(tag)
    return "".join("".join(filter(None, found.groups())).split("\n")).strip() if found else ""


def _absolute(link: str) -> str:
    return f"https:{link}" if link.startswith("//") else link


def _breaks(text: str) -> str:
    return "\n" * text.count("\n")
