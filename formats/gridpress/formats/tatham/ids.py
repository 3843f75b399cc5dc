"""A game ID, `PARAMETERS:DESCRIPTION`: after its program's name, in a link, or bare."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote

from gridpress.model.errors import InputError

SITE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js"

# All his programs, so that one which we cannot read is refused by name.
_PROGRAM = (
    "blackbox|bridges|cube|dominosa|fifteen|filling|flip|flood|galaxies|guess|inertia|keen|"
    "lightup|loopy|magnets|map|mines|mosaic|net|netslide|palisade|pattern|pearl|pegs|range|rect|"
    "samegame|signpost|singles|sixteen|slant|solo|tents|towers|tracks|twiddle|undead|unequal|"
    "unruly|untangle"
)
_PAGE = rf"\b((?i:{_PROGRAM}))\.html(?:\?[^\s#]{{0,500}})?(?:#|%23)(?=[0-9])"
_NAME = rf"(?:sgt-)?((?i:{_PROGRAM})):(?=[0-9][\w.]{{0,40}}[:#])"
_SIZE = r"[0-9]{1,3}(?:x[0-9]|j)[\w.]{0,40}"

# Without a name, an ID must not be taken for `9x9:Easy`, `10:30` or a numbered line of a list.
_BARE = (
    rf"{_SIZE}(?:#[0-9]|:(?![A-Z]?[a-z]*[0-9]{{0,3}}[.,]?(?:\s|$))\w|:/)"
    r"|(?:3:[0-3]{20}|4:[0-4]{30}|5:[0-5]{42}|6:[0-6]{56}"
    r"|7:[0-7]{72}|8:[0-8]{90}|9:[0-9]{110})(?![0-9.])|1[0-9]:[0-9]{0,200}\[1[0-9]\]"  # Dominosa
    r"|[0-9]{1,2}[a-z]{0,3}:(?:(?:[0-9]?/){11}|[a-z_][a-z0-9_]*,[adms][0-9]|[0-9,]*[URDL]+,)"
)

_UNBROKEN = r"[^\s<>\"“”`|,;]{1,50000}+"
IN_A_LINE = (
    rf"[(\[*_']{{0,3}}(?:(?:[\w:/.~-]{{0,300}}/)?{_PAGE}|{_NAME}|(?={_BARE}))"
    rf"{_UNBROKEN}(?:,(?!http|www\.|{_NAME}|{_SIZE}:){_UNBROKEN})+"
)
"""An ID that holds commas, which end any other link in a line of words."""

_LINK = re.compile(rf"(?:\S{{0,300}}/)?{_PAGE}")
_WRAPPED = re.compile(r"/~sgtatham/puzzles/js/[a-z]+(?:\.h?t?m?|\.html#)?\Z")  # before its ID
_NAMED = re.compile(_NAME)
_START = re.compile(f"{_NAME}|{_BARE}")
_LIST = re.compile(rf"\s*(?:{_SIZE}:[a-zA-Z]+(?:\s+|\Z))+")


class GameId(NamedTuple):
    program: str  # empty if the ID does not say
    parameters: str
    description: str

    @property
    def link(self) -> str:
        return f"{SITE}/{self.program}.html#{self.parameters}:{quote(self.description, safe=',/')}"


def is_id(text: str) -> bool:
    """Whether the text starts as a game ID or its link does."""
    text = text.strip()
    return bool(
        _START.match(text) or (".html" in text and _LINK.match(text)) or _WRAPPED.search(text)
    )


def is_list_of_ids(text: str) -> bool:
    """An ID of letters alone could be a heading, unless the text holds nothing else."""
    return bool(_LIST.fullmatch(text))


def parse_id(text: str) -> GameId:
    text, program = text.strip(), ""
    if start := _LINK.match(text) or _NAMED.match(text):
        program, text = start[1].lower(), text[start.end() :]
    text = unquote(text.partition("&")[0] if start and start.re is _LINK else text)
    parameters, colon, description = text.partition(":")
    if "#" in parameters:
        raise InputError(
            "this is a random seed, from which only Tatham's own program can make the puzzle. "
            "Open it there, and copy the game ID instead (Game > Specific, or the link "
            "'by game ID'); it has a : in place of the #"
        )
    if not colon or _WRAPPED.search(text):
        raise InputError(
            "this holds no game ID, which has a : after its size. In Tatham's program, copy the "
            "ID from Game > Specific, or the link 'by game ID'"
        )
    return GameId(program, parameters, description)
