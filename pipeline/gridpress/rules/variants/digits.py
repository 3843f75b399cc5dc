"""The rules that a puzzle of digits may add. Each fits any genre with the parts that it needs."""

from gridpress.model.rule import Rule
from gridpress.rules.latin.doppelganger import Doppelganger
from gridpress.rules.latin.inequalities import Inequality
from gridpress.rules.variants import board, cells, groups, lines, neighbours, outside, paths

# Rules are printed in this order, and their clues are drawn and recognised in it. So white bulbs
# come before the grey marks that they would hide, and a figure before its plainer look-alikes.
VARIANTS: tuple[Rule, ...] = (
    Doppelganger(),
    board.RisingDiagonal(),
    board.FallingDiagonal(),
    board.LettersOnDiagonals(),
    board.AntiKnight(),
    board.AntiKing(),
    board.DisjointGroups(),
    groups.ExtraRegion(),
    groups.Killer(),
    groups.Clone(),
    *paths.RULES,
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
    *lines.RULES,
)
