"""Fresh puzzles from the generators of Simon Tatham's Portable Puzzle Collection."""

import os
import shutil
import subprocess
from dataclasses import dataclass

from gridpress.api import InputError, Puzzle, load


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    side: int
    shape: str  # the parameters that come before the level
    levels: dict[str, str]  # from the easiest, each with its letter

    def parameters(self, level: str) -> str:
        return f"{self.shape}d{self.levels[level]}"


SOLO = Game(
    "solo",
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
TOWERS = Game("towers", 5, "5", {"easy": "e", "hard": "h", "extreme": "x", "unreasonable": "u"})
LOOPY = Game("loopy", 7, "7x7t0", {"easy": "e", "normal": "n", "tricky": "t", "hard": "h"})
SINGLES = Game("singles", 8, "8x8", {"easy": "e", "tricky": "k"})
GAMES = {game.name: game for game in (SOLO, TOWERS, LOOPY, SINGLES)}


def game_ids(name: str, parameters: str, count: int, seed: int) -> list[str]:
    folders = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    program = shutil.which(f"sgt-{name}", path=folders)
    if program is None:
        raise InputError(f"sgt-{name} is not installed; it is in Debian's sgt-puzzles")
    command = [program, "--generate", str(count), f"{parameters}#{seed}"]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()


def puzzles(game: Game, level: str, count: int, seed: int) -> list[Puzzle]:
    ids = game_ids(game.name, game.parameters(level), count, seed)
    return [load(f"{game.name}:{each}") for each in ids]
