"""QR codes as vector figures, never with modules too small to scan from paper."""

from functools import lru_cache
from itertools import groupby

from gridpress.draw.box import MM, Box, Figure, rectangle
from gridpress.model.sheet import BLACK

_QUIET = 4  # clear modules all round, as the standard demands
_LEAST_MODULE, _MOST_MODULE = 0.5 * MM, 0.7 * MM


@lru_cache(maxsize=4096)
def qr_code(url: str, most_side: float) -> Box | None:
    """A square of at most `most_side` points, clear border included. None if too dense for it."""
    import segno

    try:
        # Choosing the best mask is most of the work, so the size is found without it.
        trial = segno.make_qr(url, error="L", encoding="utf-8", mask=0)
    except segno.DataOverflowError:
        return None
    if (len(trial.matrix) + 2 * _QUIET) * _LEAST_MODULE > most_side + 1e-6:
        return None
    rows = segno.make_qr(url, error="L", encoding="utf-8").matrix
    count = len(rows) + 2 * _QUIET
    module = min(most_side / count, _MOST_MODULE)
    bars = []
    for y, row in enumerate(rows, _QUIET):
        x = _QUIET
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                bars.append(rectangle(x * module, y * module, length * module, module))
            x += length
    return Box(count * module, count * module, (Figure(tuple(bars), fill=BLACK),))
