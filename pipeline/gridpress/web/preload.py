"""Imported once, by the process from which workers are forked, so that each is ready at once."""

import gc
from importlib import import_module

from gridpress import api
from gridpress.web.work import first_reading

gc.set_threshold(50_000)  # as the command line does
api.render_grids(first_reading(), "pdf", show="puzzle")  # not a PNG: PDFium may not outlive a fork
for name in ("api.cached", "web.cards", "web.thumbnails"):
    import_module(f"gridpress.{name}")
gc.freeze()
