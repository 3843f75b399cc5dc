"""What QQWing prints between its grids: statistics, instructions and timings."""

import re
from bisect import bisect
from collections.abc import Callable
from dataclasses import replace

from gridpress.formats.text.answers import Results
from gridpress.model.puzzle import Puzzle

_TALK = r"""
    Number\ of\ (?:Givens|Guesses|Backtracks|Box/Line\ Intersections|Pointing\ Pairs/Triples
      |(?:Hidden\ |Naked\ )?(?:Singles|Pairs)):\ [0-9]+
    |(?:[0-9]+\.\ )?Round:\ [0-9]+\ -\ .*
    |Time:\ [0-9.e+-]+\ milliseconds
    |The\ solution\ to\ the\ puzzle\ is\ unique\.
    |There\ (?:are|is)\ \w+\ solutions?\ to\ the\ puzzle\.
    |Puzzle\ (?:has\ no\ solution|is\ not\ possible)\.
    |No\ solve\ instructions\ -\ .*
    |[0-9]+\ puzzles?\ (?:generated|solved)\ in\ [0-9.e+-]+\ seconds\.
"""
_SAID = re.compile(rf"^[ ]*(?:{_TALK})[ ]*$", re.VERBOSE | re.MULTILINE)
_DIFFICULTY = re.compile(r"\s*Difficulty: (\w+)\s*")


def detect(text: str) -> bool:
    return bool(_SAID.search(text[:20000]))


def read(text: str, read_grids: Callable[[str], Results]) -> Results:
    lines = text.replace("\xa0", " ").split("\n")
    said: dict[int, str] = {}  # each line's number, and the difficulty if it gives one
    for number, line in enumerate(lines, 1):
        level = _DIFFICULTY.fullmatch(line) if number - 1 in said else None
        if level or _SAID.match(line):
            said[number], lines[number - 1] = level[1] if level else "", ""
    results = list(read_grids("\n".join(lines)))
    starts = [line for line, _ in results]
    owned: dict[int, list[int]] = {}
    for number in said:
        owned.setdefault(max(bisect(starts, number) - 1, 0), []).append(number)
    for index, (start, found) in enumerate(results):
        if isinstance(found, Puzzle) and (numbers := owned.get(index)):
            levels = (said[number] for number in numbers if said[number])
            about = replace(found.about, difficulty=next(levels, found.about.difficulty))
            remark = f"QQWing's report from line {numbers[0]} on was passed over"
            found = replace(found, about=about, remarks=(*found.remarks, remark))
        yield start, found
