"""Setters for the genres whose answer is a shading, by the rule that reads their clues."""

from gridpress.generate.setter import Setter
from gridpress.generate.setters.shading.counts import CellsSeen, MinesAround, MineTotal
from gridpress.generate.setters.shading.liars import Liars
from gridpress.generate.setters.shading.repeats import Repeats
from gridpress.generate.setters.shading.rooms import RoomCounts

SETTERS: dict[str, type[Setter]] = {
    "counts-around": MinesAround,
    "counts-in-sight": CellsSeen,
    "counts-lie-when-shaded": Liars,
    "room-counts": RoomCounts,
    "total": MineTotal,
    "unshaded-distinct": Repeats,
}
