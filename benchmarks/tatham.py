"""Fresh puzzles from the generators of Simon Tatham's Portable Puzzle Collection."""

import os
import shutil
import subprocess
from dataclasses import dataclass

from gridpress.api import InputError, Puzzle, load


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    size: str
    shape: str  # the parameters that come before the level
    levels: dict[str, str]  # from the easiest, each with its letter
    form: str = ""  # where one program makes several kinds of puzzle

    @property
    def key(self) -> str:
        return self.form or self.name

    def parameters(self, level: str) -> str:
        return f"{self.shape}d{self.levels[level]}"


def _levels(names: str, letters: str) -> dict[str, str]:
    return dict(zip(names.split(), letters, strict=True))


SOLO_LEVELS = _levels("trivial basic intermediate advanced extreme unreasonable", "tbiaeu")
# His generator is slow to find an extreme killer.
KILLER_LEVELS = {level: letter for level, letter in SOLO_LEVELS.items() if level != "extreme"}
SOLO = Game("solo", "9x9", "3x3", SOLO_LEVELS)
TOWERS = Game("towers", "5x5", "5", _levels("easy hard extreme unreasonable", "ehxu"))
LOOPY = Game("loopy", "7x7", "7x7t0", _levels("easy normal tricky hard", "enth"))
SINGLES = Game("singles", "8x8", "8x8", _levels("easy tricky", "ek"))
# His other games that we read have no levels: Filling, Mosaic, Pattern, Range and Rectangles.
GAMES = {
    game.key: game
    for game in (
        SOLO,
        Game("solo", "9x9", "3x3x", SOLO_LEVELS, "solo-x"),
        Game("solo", "7x7", "7j", SOLO_LEVELS, "solo-jigsaw"),
        Game("solo", "9x9", "3x3k", KILLER_LEVELS, "solo-killer"),
        TOWERS,
        Game("keen", "6x6", "6", _levels("easy normal hard extreme unreasonable", "enhxu")),
        Game("unequal", "5x5", "5", _levels("trivial easy tricky extreme recursive", "tekxr")),
        LOOPY,
        Game("pearl", "8x8", "8x8", _levels("easy tricky", "et")),
        SINGLES,
        Game("lightup", "10x10", "10x10b20s2", _levels("easy tricky hard", "012")),
        Game("bridges", "10x10", "10x10i30e10m2", _levels("easy medium hard", "012")),
        Game("slant", "8x8", "8x8", _levels("easy hard", "eh")),
        Game("tents", "10x10", "10x10", _levels("easy tricky", "et")),
        Game("unruly", "10x10", "10x10", _levels("trivial easy normal", "ten")),
        Game("dominosa", "7x8", "6", _levels("trivial basic hard extreme", "tbhe")),
        # At 7x7 his generator gives up now and then, and passes a normal puzzle as unreasonable.
        Game("galaxies", "10x10", "10x10", _levels("normal unreasonable", "nu")),
    )
}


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
