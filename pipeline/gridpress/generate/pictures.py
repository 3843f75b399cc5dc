"""From an image file to shaded cells: the dark parts, or the figure on a transparent ground."""

import warnings
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps, ImageStat, UnidentifiedImageError

from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM", "ICO")
LEAST_CONTRAST = 12  # of 255
SPARSE = 0.15  # a picture with less of it dark may be a line drawing
_BOX = Image.Resampling.BOX


@lru_cache(maxsize=4)
def shading_of(content: bytes, grid: Grid) -> frozenset[Cell]:
    """The picture keeps its shape, and stands in the middle of a grid that has another."""
    grey = _grey(_opened(content))
    scale = min(grid.cols / grey.width, grid.rows / grey.height)
    cols, rows = (max(round(side * scale), 1) for side in grey.size)
    small = grey.resize((cols, rows), _BOX)
    levels, (limit, ink) = small.tobytes(), _threshold(grey)
    paper = max(levels)
    missed = sum(paper - level for level in levels if level >= limit)
    if ink < SPARSE and missed > 0.3 * sum(paper - level for level in levels):
        limit = paper - (paper - min(levels)) * 0.2  # a drawing's thin lines fill no cell by half
    top, left = (grid.rows - rows) // 2, (grid.cols - cols) // 2
    dark = [divmod(at, cols) for at, level in enumerate(levels) if level < limit]
    if not 0 < len(dark) < len(levels):
        raise InputError(
            f"at {grid} cells this picture is all one shade; "
            "use one with a dark figure on a light ground, or a larger size"
        )
    return frozenset((top + row, left + col) for row, col in dark)


def _opened(content: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            image = Image.open(BytesIO(content), formats=FORMATS)
            image.draft("RGB", (1000, 1000))
            image.load()
            return ImageOps.exif_transpose(image) or image
    except UnidentifiedImageError:
        cause = "is not an image that can be read; save it as PNG or JPEG"
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        cause = "has too many pixels; scale it down first"
    except (OSError, ValueError, SyntaxError, EOFError):
        cause = "is damaged or cut short; save it again"
    raise InputError(f"the picture {cause}")


def _grey(image: Image.Image) -> Image.Image:
    if image.mode[0] in "IF":  # more than eight bits, which a plain conversion would clip
        image = image.convert("F")
        most = max(image.getextrema())
        image = image.point(lambda level: level * (255 / (most or 1)))  # type: ignore[operator]
    figure, opacity = image.convert("RGBA").convert("LA").split()
    grey = Image.composite(figure, Image.new("L", image.size, 255), opacity)
    solid, clear = ImageStat.Stat(figure, opacity), opacity.histogram()[0]
    # A pale figure would vanish on white paper, so there its outline is what counts.
    pale = solid.count[0] and solid.mean[0] > 128 and solid.stddev[0] < 40
    return ImageOps.invert(opacity) if pale and clear else grey


def _threshold(grey: Image.Image) -> tuple[float, float]:
    """The level midway between dark and light, by Otsu's method, and the share that is darker."""
    counts = grey.histogram()
    pixels, total = sum(counts), sum(level * count for level, count in enumerate(counts))
    best, below, summed = (0.0, 0.0, 0.0), 0, 0
    for level, count in enumerate(counts):
        below, summed = below + count, summed + level * count
        if 0 < below < pixels:
            dark, light = summed / below, (total - summed) / (pixels - below)
            if light - dark >= LEAST_CONTRAST:
                spread = below * (pixels - below) * (light - dark) ** 2
                best = max(best, (spread, (dark + light) / 2, below / pixels))
    return best[1:]
