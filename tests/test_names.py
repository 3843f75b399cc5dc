"""A reader who meets a class name should need no import to tell which class it is."""

import re
from collections import defaultdict

from support import ROOT


def test_each_class_name_stands_for_one_thing():
    homes = defaultdict(list)
    for root in ("pipeline", "formats", "templates"):
        for path in (ROOT / root).rglob("*.py"):
            for name in re.findall(r"(?m)^class (\w+)", path.read_text(encoding="utf-8")):
                homes[name].append(path.relative_to(ROOT).as_posix())
    assert "Puzzle" in homes
    assert not {name: at for name, at in homes.items() if at[1:]}
