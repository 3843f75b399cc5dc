"""Heyawake: shaded cells counted by the room."""

from gridpress.clues.answers import Shading
from gridpress.clues.rooms import ROOM_NUMBERS, ROOMS, WALLS
from gridpress.model.genre import Genre
from gridpress.rules.dynasty import ShadedApart, UnshadedConnected
from gridpress.rules.rooms import CountsInRooms, RunsCrossOneWall

HEYAWAKE = Genre(
    name="heyawake",
    title="Heyawake",
    aliases=("heyawacky",),
    credit="Heyawake was first published by Nikoli.",
    goal="Heavy walls divide the grid into rooms. Shade some of the cells.",
    clues=(ROOM_NUMBERS, ROOMS, WALLS),
    answer=Shading(),
    rules=(CountsInRooms(), ShadedApart(), UnshadedConnected(), RunsCrossOneWall()),
    stars=(3.1, 3.4, 3.8, 4.5),
)
