"""Suguru: each room holds 1 to its size, and equal digits never touch."""

from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.rooms import ROOMS, WALLS
from gridpress.kinds.layers.room_digits import RoomDigits
from gridpress.model.genre import Genre
from gridpress.rules.latin.rooms import OneToSize
from gridpress.rules.latin.spaced import EqualNeverTouch
from gridpress.rules.latin.units import Givens

SUGURU = Genre(
    name="suguru",
    title="Suguru",
    aliases=("tectonic", "tectonics", "number blocks", "capsules"),
    known_as={"puzzlink": "suguru", "pzprv3-form": "bare-walls"},
    goal="Write a digit in every cell.",
    clues=(GIVENS, ROOMS, WALLS, HOLES),
    layers=(RoomDigits(),),
    rules=(Givens(), OneToSize(), EqualNeverTouch()),
    stars=(2.1, 2.4, 3.2, 4.35),
    setter="numbered_rooms",
    example="",
)
