"""How much ink the CMYK images and gradients of a page put on one spot."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import pikepdf
from PIL import Image, ImageChops

from gridpress.book.press.checks import paints

_STRAY = 0.001  # of an image's dots: JPEG overshoots along sharp edges
_DEEPEST = 8


def heaviest(thing: Any, space: Any) -> float:
    """The sum of the four inks, each from 0 to 1. It is 0 for what we cannot measure."""
    indexed = paints.family(space) == "/Indexed"
    if paints.first_of(space[1] if indexed else space, {}).space != "cmyk":
        return 0
    if "/ShadingType" in thing:
        return max(_stops(thing.get("/Function"), 0), default=0)
    if not isinstance(thing, pikepdf.Stream) or thing.get("/BitsPerComponent") != 8:
        return 0
    if not indexed:
        return _in_image(thing)
    table = space[3].read_bytes() if isinstance(space[3], pikepdf.Stream) else bytes(space[3])
    return max((sum(table[4 * i : 4 * i + 4]) for i in set(_bytes(thing))), default=0) / 255


def _stops(function: Any, depth: int) -> Iterator[float]:
    if isinstance(function, pikepdf.Dictionary) and depth < _DEEPEST:
        yield from (sum(map(float, function.get(key, ()))) for key in ("/C0", "/C1"))
        for part in function.get("/Functions", ()):
            yield from _stops(part, depth + 1)


def _bytes(image: Any) -> bytes:
    return bytes(image.read_bytes(pikepdf.StreamDecodeLevel.all))


def _in_image(image: Any) -> float:
    filters = paints.filters(image)
    if "/JPXDecode" in filters:
        return 0
    if filters == ["/DCTDecode"]:  # Pillow takes every CMYK JPEG to be stored inverted
        dots = ImageChops.invert(Image.open(BytesIO(image.read_raw_bytes())))
    else:
        dots = Image.frombytes("CMYK", (int(image.Width), int(image.Height)), _bytes(image))
    ranges = [float(end) for end in image.get("/Decode", (0, 1) * 4)]
    cyan, magenta, yellow, black = (
        plate.point([round(255 * low + level * (high - low)) for level in range(256)])
        for plate, low, high in zip(dots.split(), ranges[::2], ranges[1::2], strict=True)
    )
    mean = ImageChops.add(ImageChops.add(cyan, magenta, 2), ImageChops.add(yellow, black, 2), 2)
    counts, spare = mean.histogram(), _STRAY * dots.width * dots.height
    return next((level for level in range(255, 0, -1) if sum(counts[level:]) > spare), 0) * 4 / 255
