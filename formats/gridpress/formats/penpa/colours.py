"""The custom colours of a Penpa+ link, which are CSS, as the colours of marks."""

import re

from gridpress.model.sheet import DARK, GREY, LIGHT, Colour

# The app stores its own greys as custom colours too. We print those in our greys.
_GREYS = {"#444444": DARK, "#999999": GREY, "#b3b3b3": GREY, "#cccccc": LIGHT}
_CALL = re.compile(r"rgba?\((\d{1,3}),(\d{1,3}),(\d{1,3})(?:,([01]?\.\d+|[01]))?\)")


def colour_of(css: object) -> Colour | None:
    """As it shows on white paper. None leaves a mark the colour of its style, as in the app."""
    if not isinstance(css, str):
        return None
    if call := _CALL.fullmatch(css.replace(" ", "").lower()):
        parts, alpha = [min(int(part), 255) for part in call.groups()[:3]], float(call[4] or 1)
    else:
        from PIL.ImageColor import getrgb

        try:
            *parts, opacity = (*getrgb(css.strip()), 255)[:4]
        except ValueError:
            return None
        alpha = opacity / 255
    colour = "#" + bytes(round(255 - (255 - part) * min(alpha, 1)) for part in parts).hex()
    return _GREYS.get(colour, colour)
