"""Pictures from files: read upright, flattened on white, and in the colours that a press takes."""

import warnings
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gridpress.draw.box import Box, Placed, Raster
from gridpress.model.errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

PRINT_PPI = 300
MOST_BYTES = 200 * 2**20
MOST_PIXELS = 80_000_000  # a letter-size wrap at 600 ppi fits

_FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "GIF", "BMP")
_ORIENTATION = 0x0112
_HREF = "{http://www.w3.org/1999/xlink}href"


def file_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise InputError("this is a folder" if path.is_dir() else "no such file", str(path))
        if path.stat().st_size > MOST_BYTES:
            raise InputError(f"this file is larger than {MOST_BYTES // 2**20} MB", str(path))
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read this file: {error.strerror}", str(path)) from error


def load_image(path: Path) -> Raster:
    """Raises InputError. The whole picture is decoded now, so that it cannot fail later."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    data = file_bytes(path)
    large = InputError(f"this image has over {MOST_PIXELS // 10**6} million pixels", str(path))
    try:
        image = _opened(data)
        if image.width * image.height > MOST_PIXELS:
            raise large
        return Raster(data, *ImageOps.exif_transpose(image).size)
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise large from None
    except UnidentifiedImageError:
        cause = "this is not an image that can be read; save it as PNG, JPEG or TIFF"
        raise InputError(cause, str(path)) from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise InputError(f"this image is damaged: {error}", str(path)) from error


def image_box(raster: Raster, width: float, height: float | None = None) -> Box:
    """At that width. With a height too, it fills the box from its middle, and the rest is cut."""
    if height is None:
        height = width * raster.height / raster.width
        return Box(width, height, (Placed((0, 0), width, height, raster),))
    scale = max(width / raster.width, height / raster.height)
    wide, tall = raster.width * scale, raster.height * scale
    at = (width - wide) / 2, (height - tall) / 2
    return Box(width, height, (Placed(at, wide, tall, raster, (0, 0, width, height)),))


def pixels(raster: Raster, grey: bool = False, most_ink: float | None = None) -> "Image":
    """In mode L or RGB; or, given the most that the inks may sum to (like 2.4), in L or CMYK."""
    from PIL import Image, ImageOps

    image = ImageOps.exif_transpose(_opened(raster.data))
    if image.mode == "CMYK" and most_ink is not None and not grey:
        return _limited(image, most_ink)
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # sixteen bits, which `convert` would clip to white
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    neutral = image.mode in ("1", "L", "LA", "F")
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
    if profile and image.mode in ("RGB", "CMYK"):
        image = _in_srgb(image, profile)
    if grey or neutral:
        return image.convert("L")
    image = image.convert("RGB")
    return image if most_ink is None else _limited(_separated(image), most_ink)


def as_jpeg(raster: Raster, image: "Image") -> bytes | None:
    """For a photograph, its `pixels` as a JPEG: the file itself, if they are as it has them."""
    original = _opened(raster.data)
    if original.format not in ("JPEG", "MPO") or image.mode == "CMYK":  # loss could add ink
        return None
    upright = original.getexif().get(_ORIENTATION, 1) == 1
    if upright and original.mode == image.mode and "icc_profile" not in original.info:
        return raster.data
    return _saved(image, "JPEG", quality=95, subsampling=0)


def svg_image(placed: Placed, x: float, y: float, grey: bool) -> dict[str, str]:
    """The attributes of an SVG `image`, with the picture inside them."""
    if not isinstance(raster := placed.source, Raster):
        raise InputError("a page of a PDF cannot be written as SVG")
    image = pixels(raster, grey)
    left, top, width, height = placed.clip or (*placed.at, placed.width, placed.height)
    jpeg = None if placed.clip else as_jpeg(raster, image)
    if placed.clip:
        across, down = image.width / placed.width, image.height / placed.height
        a, b = (left - placed.at[0]) * across, (top - placed.at[1]) * down
        image = image.crop((a, b, a + width * across, b + height * down))
    data = b64encode(jpeg or _saved(image, "PNG")).decode()
    area = {"x": x + left, "y": y + top, "width": width, "height": height}
    return {name: f"{value:.2f}" for name, value in area.items()} | {
        "preserveAspectRatio": "none",
        _HREF: f"data:image/{'jpeg' if jpeg else 'png'};base64,{data}",
    }


def _opened(data: bytes) -> "Image":
    from PIL import Image

    with warnings.catch_warnings(action="ignore"):  # our own limit is lower than Pillow's
        return Image.open(BytesIO(data), formats=_FORMATS)


def _saved(image: "Image", form: str, **options: Any) -> bytes:
    image.save(out := BytesIO(), form, icc_profile=None, **options)
    return out.getvalue()


def _in_srgb(image: "Image", profile: bytes) -> "Image":
    from PIL import ImageCms

    try:
        own, srgb = ImageCms.getOpenProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, own, srgb, outputMode="RGB") or image
    except ImageCms.PyCMSError:  # viewers ignore a broken profile too
        return image


def _separated(image: "Image") -> "Image":
    """By the formula that drawn colours follow, so that the two match. Grey is black ink alone."""
    from PIL import Image, ImageChops, ImageMath

    red, green, blue = image.split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    inks = [
        ImageMath.lambda_eval(lambda v: (v["m"] - v["b"]) * 255 / v["m"], m=most, b=band)
        for band in (red, green, blue)
    ]
    return Image.merge("CMYK", [*(ink.convert("L") for ink in inks), ImageChops.invert(most)])


def _limited(image: "Image", most_ink: float) -> "Image":
    """Where there is too much ink, the three colours give way and black stays."""
    from PIL import Image, ImageMath

    *colours, black = image.split()
    total = ImageMath.lambda_eval(
        lambda v: v["c"] + v["m"] + v["y"], c=colours[0], m=colours[1], y=colours[2]
    )
    room = ImageMath.lambda_eval(
        lambda v: v["min"](int(most_ink * 255) - v["k"], v["t"]), k=black, t=total
    )
    inks = [
        ImageMath.lambda_eval(lambda v: v["b"] * v["r"] / v["t"], b=band, r=room, t=total)
        for band in colours
    ]
    return Image.merge("CMYK", [*(ink.convert("L") for ink in inks), black])
