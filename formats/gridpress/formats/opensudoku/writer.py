"""Puzzles as a collection (file version 1), which every release of the app imports.

What the app has no place for goes into attributes of the game, which it passes over.
"""

import re
from collections.abc import Sequence

from lxml import etree

from gridpress.formats.opensudoku.markup import ABOUT, UNTITLED, Element, parse
from gridpress.formats.opensudoku.reader import GRID
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.regions import REGIONS
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write(puzzle: Puzzle) -> str:
    if puzzle.genre != "sudoku" or puzzle.grid != GRID:
        raise InputError(
            f"OpenSudoku holds only 9x9 sudoku, not a {puzzle.grid} {puzzle.genre or 'drawing'}; "
            "choose another format"
        )
    givens = puzzle.of_kind(GIVENS.name)
    digits = {clue.cells[0]: clue.value for clue in givens}
    game = etree.Element("game", data="".join(str(digits.get(cell, 0)) for cell in GRID.cells))
    if puzzle.solution and max(puzzle.solution) <= 9:
        game.set("solution", "".join(map(str, puzzle.solution)))
    if puzzle.rules or not puzzle.understood or {*puzzle.clues} != {*givens, *REGIONS.usual(GRID)}:
        game.set("variant", "extra rules that the file does not describe")
    for field in ABOUT.values():
        if text := getattr(puzzle.about, field):
            game.set(field, _NOT_XML.sub("", text))
    return _collection([game])


def join(texts: Sequence[str]) -> str:
    games = []
    for root in map(parse, texts):
        for game in root.findall("game"):
            for key, field in ABOUT.items():
                if (text := root.findtext(key)) and (key, text) != ("name", UNTITLED):
                    game.set(field, text)
            games.append(game)
    return _collection(games)


def _collection(games: Sequence[Element]) -> str:
    """What all the games have in common moves up into the heading."""
    root = etree.Element("opensudoku")
    for key, field in ABOUT.items():
        texts = {game.get(field) for game in games}
        shared = texts.pop() if len(texts) == 1 else None
        if shared or key == "name":
            etree.SubElement(root, key).text = shared or UNTITLED
        if shared and shared != UNTITLED:
            for game in games:
                del game.attrib[field]
    root.extend(games)
    etree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{etree.tostring(root, encoding="unicode")}\n'
