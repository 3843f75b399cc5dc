"""The rows of `variant_rows` for lines and arrows: YAML, digits that obey, digits that break."""

THREE, FOUR, BENT = "r1c1 r1c2 r1c3", "r1c1 r1c2 r1c3 r1c4", "r1c2 r1c3 r2c4"


def line(rule, cells, more="", key="lines"):
    return f"{key}: [{{rule: {rule}, cells: {cells}{more}}}]"


LINE_ROWS = {
    "dutch-whispers": (line("dutch-whispers", THREE), "135", "134", 6),
    "chinese-whispers": (line("chinese-whispers", THREE), "134", "143"),
    "same-parity": (line("same-parity", "r1c1 r1c2"), "13", "14"),
    "parity-line": (line("parity-line", THREE), "143", "142"),
    "factor-line": (line("factor-line", THREE), "241", "123"),
    "same-difference": (line("same-difference", THREE), "123", "124"),
    "different-difference": (line("different-difference", FOUR), "1423", "1243"),
    "sequence-line": (line("sequence-line", BENT), ".12... ...3..", ".12... ...1..", 6),
    "ambiguous-thermometer": (line("ambiguous-thermometer", THREE), "421", "241"),
    "unique-line": (line("unique-line", BENT), ".12... ...3..", ".12... ...1..", 6),
    "sum-line": (line("sum-line", FOUR, ", value: 5"), "1423", "1243"),
    "total-line": (line("total-line", THREE, ", value: 7"), "124", "123"),
    "product-line": (line("product-line", THREE, ", value: 8"), "124", "134"),
    "lunchbox": (line("lunchbox", THREE, ", value: 2"), "123", "213"),
    "average-arrow": (line("average-arrow", THREE, key="arrows"), "213", "312"),
    "product-arrow": (line("product-arrow", THREE, key="arrows"), "623", "523", 6),
    "variety-arrow": (line("variety-arrow", THREE, key="arrows"), "213", "312"),
    "value-indexing": (
        line("value-indexing", "r1c1 r1c2 r2c3 r3c3", key="arrows"),
        "31.. ..3.",
        "32.. ..3.",
    ),
    "split-peas": ("pea-lines: [r1c1 r1c2 r1c3 r1c4 r1c5]", "13452", "13462", 6),
}
