"""The rules that a puzzle may add. Each fits any genre that has the parts which it needs."""

from gridpress.kinds.layers.loops import ON_SIDES, THROUGH_CELLS
from gridpress.model.rule import Rule
from gridpress.rules.latin.doppelganger import Doppelganger
from gridpress.rules.latin.inequalities import Inequality
from gridpress.rules.loops.inside import ShadedOutside
from gridpress.rules.loops.rooms import SkipRooms
from gridpress.rules.loops.single import FullLoop
from gridpress.rules.paths.filling import EveryCellUsed
from gridpress.rules.regions.limits import LIMITS
from gridpress.rules.runs.binary import LinesDiffer
from gridpress.rules.shading.stripes import ShadedBesideWalls
from gridpress.rules.variants import board, cells, groups, lines, neighbours, outside, paths
from gridpress.rules.variants.hidden_zero import NoHiddenZero

# Rules are printed in this order, and their clues are drawn and recognised in it. So white bulbs
# come before the grey marks that they would hide, and a figure before its plainer look-alikes.
VARIANTS: tuple[Rule, ...] = (
    Doppelganger(),
    LinesDiffer(),
    board.RisingDiagonal(),
    board.FallingDiagonal(),
    board.LettersOnDiagonals(),
    board.AntiKnight(),
    board.AntiKing(),
    board.DisjointGroups(),
    groups.ExtraRegion(),
    groups.Killer(),
    groups.Clone(),
    paths.Arrow(),
    paths.DoubleArrow(),
    paths.Between(),
    paths.Lockout(),
    paths.Thermometer(),
    paths.SlowThermometer(),
    cells.Odd(),
    cells.Even(),
    neighbours.Minimum(),
    neighbours.Maximum(),
    neighbours.Difference(),
    neighbours.Ratio(),
    neighbours.NonConsecutive(),
    neighbours.NegativeRatio(),
    neighbours.XVSums(),
    neighbours.NegativeXV(),
    Inequality(),
    groups.Quadruple(),
    cells.AmongCandidates(),
    cells.RowIndexer(),
    cells.ColumnIndexer(),
    cells.BoxIndexer(),
    outside.LittleKiller(),
    outside.Sandwich(),
    outside.XSum(),
    outside.Skyscrapers(),
    outside.NumberedRooms(),
    lines.Renban(),
    lines.Palindrome(),
    lines.Whispers(),
    lines.RegionSum(),
    lines.Entropic(),
    lines.Modular(),
    lines.Nabner(),
    lines.Zipper(),
    lines.TriangularProduct(),
    FullLoop(ON_SIDES, "The loop visits every dot."),
    FullLoop(THROUGH_CELLS, "The loop visits every cell."),
    ShadedOutside(),
    SkipRooms(),
    *LIMITS,
    NoHiddenZero(),
    EveryCellUsed(),
    ShadedBesideWalls(),
)
