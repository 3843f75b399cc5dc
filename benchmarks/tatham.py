"""Fresh puzzles from the generators of Simon Tatham's Portable Puzzle Collection.

Each game ID is respelt as a puzz.link URL, which our own reader then loads.
"""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass

from gridpress.api import InputError, Puzzle, load

BLANK = "g"  # puzz.link's one empty cell


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    link_type: str
    side: int  # nine at most, so that every number is one character
    shape: str  # the parameters that come before the level
    levels: dict[str, str]  # from the easiest, each with its letter

    def parameters(self, level: str) -> str:
        return f"{self.shape}d{self.levels[level]}"


SOLO = Game(
    "solo",
    "sudoku",
    9,
    "3x3",
    {
        "trivial": "t",
        "basic": "b",
        "intermediate": "i",
        "advanced": "a",
        "extreme": "e",
        "unreasonable": "u",
    },
)
TOWERS = Game(
    "towers", "skyscrapers", 5, "5", {"easy": "e", "hard": "h", "extreme": "x", "unreasonable": "u"}
)
LOOPY = Game(
    "loopy", "slither", 7, "7x7t0", {"easy": "e", "normal": "n", "tricky": "t", "hard": "h"}
)
SINGLES = Game("singles", "hitori", 8, "8x8", {"easy": "e", "tricky": "k"})
GAMES = {game.name: game for game in (SOLO, TOWERS, LOOPY, SINGLES)}


def game_ids(game: Game, level: str, count: int, seed: int) -> list[str]:
    folders = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    program = shutil.which(f"sgt-{game.name}", path=folders)
    if program is None:
        raise InputError(f"sgt-{game.name} is not installed; it is in Debian's sgt-puzzles")
    command = [program, "--generate", str(count), f"{game.parameters(level)}#{seed}"]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()


def decoded(game: Game, game_id: str) -> Puzzle:
    cells, margin = game_id.partition(":")[2], ""
    if game is TOWERS:  # top, bottom, left and right, in both spellings
        outside, _, cells = cells.partition(",")
        margin = "".join(clue or BLANK for clue in outside.split("/"))
    # A letter is a run of empty cells; an underscore only parts two numbers.
    cells = re.sub("[a-z]", lambda run: BLANK * (ord(run[0]) - ord("a") + 1), cells)
    body = margin + cells.replace("_", "")
    return load(f"https://puzz.link/p?{game.link_type}/{game.side}/{game.side}/{body}")


def puzzles(game: Game, level: str, count: int, seed: int) -> list[Puzzle]:
    return [decoded(game, each) for each in game_ids(game, level, count, seed)]
