"""Rows for the rules of cages, circles, dots, corners, margins and the whole grid."""

BEND, FOUR = "r1c2 r2c2 r2c3", "r1c2 r1c3 r2c2 r2c3"
WHOLE = " ".join(f"r{row}c{col}" for row in range(1, 5) for col in range(1, 5))


def clues(key, rule, *entries):
    return f"{key}: [{', '.join(f'{{rule: {rule}, {entry}}}' for entry in entries)}]"


def cage(rule, value=None, cells=BEND):
    return clues("cages", rule, f"cells: {cells}" + (f", value: {value}" if value else ""))


def dot(rule, more=""):
    return clues("grey-dots", rule, f"cells: r1c1 r1c2{more}")


def outside(rule, value):
    return clues("outside", rule, f"value: {value}, from: r1c0")


TWO = "cells: r1c1 r1c2", "cells: r3c2 r3c3"
CELL_ROWS = {
    "sum-cage": (cage("sum-cage", 6), ".1.. .41.", ".1.. .42."),
    "bounded-cage": (cage("bounded-cage", "'>= 8'"), ".1.. .43.", ".1.. .42."),
    "product-cage": (cage("product-cage", 4), ".1.. .41.", ".1.. .42."),
    "killer-product": (cage("killer-product", 12), ".1.. .43.", ".2.. .32."),
    "equal-sum-cage": (clues("cages", "equal-sum-cage", *TWO), "14.. .... .23.", "14.. .... .21."),
    "same-sum-cage": (
        clues("cages", "same-sum-cage", f"cells: {BEND}", "cells: r4c1 r4c2"),
        ".1.. .41. .... 42",
        ".1.. .41. .... 43",
    ),
    "different-sum-cage": (
        clues("cages", "different-sum-cage", *TWO, "cells: r4c1 r4c2"),
        "1234 3412 2143",
        "14.. .... .23.",
    ),
    "greater-than-killer": (
        "cages: [r1c1 r1c2, r2c2 r2c3, r3c3 r3c4]\ncage-signs: [r1c2 < r2c2, r2c3 = r3c3]",
        "12.. .41. ..23",
        "12.. .41. ..43",
    ),
    "counting-set": (
        clues("circles", "counting-set", "value: A, cells: r1c2 r2c3", "value: B, cells: r1c1"),
        "12.. ..2.",
        "21.. ..2.",
    ),
    "same-digits-cage": (
        clues("cages", "same-digits-cage", *TWO),
        "14.. .... .14.",
        "14.. .... .23.",
    ),
    "rellik-cage": (cage("rellik-cage", 5, "r1c1 r1c2"), "12", "32.."),
    "equality-cage": (cage("equality-cage", cells="r1c1 r1c2"), "14", "13"),
    "look-and-say": (cage("look-and-say", 2103), ".1.. .41.", ".1.. .42."),
    "vault": (cage("vault", cells="r1c2 r1c3"), "1234 .41.", "1234 .3.."),
    "counting-circles": ("circles: [r1c1, r1c2, r2c3]", "12.. ..2.", "12.. ..1."),
    "distinct-circles": (
        clues("circles", "distinct-circles", "cells: r1c1 r2c3"),
        "1... ..2.",
        "1... ..1.",
    ),
    "neighbour-sum": (clues("circles", "neighbour-sum", "cells: r1c1"), "31.. 2", "41.. 2"),
    "odd-neighbours": (clues("circles", "odd-neighbours", "cells: r1c1"), "1", "3"),
    "odd-in-box": (clues("circles", "odd-in-box", "cells: r2c2"), ".... .1..", ".... .3.."),
    "sum-dot": (dot("sum-dot", ", value: 6"), "24", "23"),
    "whisper-dot": (dot("whisper-dot"), "13", "12"),
    "ratio-dot": (dot("ratio-dot"), "13", "12"),
    "parity-dot": (dot("parity-dot"), "14", "13"),
    "kropki-dot": (dot("kropki-dot"), "24", "14"),
    "negative-v": ("rules: [negative-v]", "12", "14", 6),
    "negative-x": ("rules: [negative-x]", "14", "46", 6),
    "anti-quadruple": (f"anti-quadruples: [{{digits: [1], cells: {FOUR}}}]", "1", ".1"),
    "highest-of-four": (
        clues("quadruples", "highest-of-four", f"digits: [3], cells: {FOUR}"),
        "4",
        ".4",
    ),
    "hidden-skyscraper": (outside("hidden-skyscraper", 2), "1324", "3124"),
    "before-highest": (outside("before-highest", 3), "214", "134"),
    "frame-sum": (outside("frame-sum", 7), "124", "123"),
    "first-three": (outside("first-three", 4), "124", "123"),
    "diagonal-skyscrapers": (
        clues("little-killers", "diagonal-skyscrapers", "value: 2, from: r0c0, cells: r1c1"),
        "1... .4..",
        "4",
    ),
    "full-rank": (outside("full-rank", 1), "1234", "1432"),
    "shared-rank": (outside("shared-rank", 1), "1234 .... .... 4321", "1432"),
    "friendly-cell": ("friendly-cells: [r1c3]", "..2", "..4"),
    "magic-square": (f"magic-squares: [{WHOLE}]", "1234 3412 4321", "1234 3412 2341"),
    "magic-centre": ("rules: [magic-centre]", "1234 3412 4321", "1234 3412 2341"),
    "anti-diagonals": ("rules: [anti-diagonals]", "1", "1..... .2.... ..3... ...4..", 6),
    "one-five-nine": ("rules: [one-five-nine]", "21", "23", 9),
    "contains": (cage("contains", 11), ".1.. ..1.", ".1.. ..2."),
    "variety-cage": (cage("variety-cage", 2), ".1.. ..1.", ".1.. .32."),
    "connected-cage": (cage("connected-cage", 12), ".1.. .23.", ".1.. .32."),
    "global-entropy": ("rules: [global-entropy]", "13.... 5", "12.... 34", 6),
    "global-modular": ("rules: [global-modular]", "12.... 3", "14.... 25", 6),
    "anti-taxicab": ("rules: [anti-taxicab]", "3", "..2... ...2", 6),
    "dutch-flatmates": ("rules: [dutch-flatmates]", "5........ 9", "5........ 8", 9),
}
