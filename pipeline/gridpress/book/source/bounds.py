"""A book may come from a stranger, so whatever it takes from outside its folder is named."""

import os
from pathlib import Path

from gridpress.book.source.report import Report
from gridpress.model.errors import InputError
from gridpress.model.notices import Notice, advised, warning_at


class Bounds:
    """A file is judged by where it really is, once `..` and symbolic links are followed."""

    def __init__(self, folder: Path, report: Report, confined: bool = False) -> None:
        self.folder = Path(os.path.realpath(folder))
        self.report, self.confined = report, confined

    def outside(self, path: Path) -> Path | None:
        """Where the path leads, if that is out of the book's folder."""
        try:
            real = Path(os.path.realpath(path))
        except ValueError:  # no file has such a name, as its reader will say
            return None
        return None if real.is_relative_to(self.folder) else real

    def admit(self, path: Path, pipes: bool = False) -> None:
        """A pipe or a device may never end, so only the book file itself may be one."""
        # Unlike Path's, these tests bear any name.
        if not pipes and os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):  # noqa: PTH110, PTH112, PTH113
            raise InputError("this is a pipe or a device; save its content as a file", str(path))
        if not (real := self.outside(path)):
            return
        what = "this is" if real == path else f"this is {real},"
        cause = f"{what} outside the book's folder"
        if self.confined:
            said = f"{cause}, so --confined refuses it; copy it in"
            raise InputError(Notice(said, plain=f"{cause}; copy it in"), str(path))
        if not os.path.isdir(real):  # noqa: PTH112 - a folder's files are named one by one
            self.report.warnings.append(
                warning_at(path, advised(cause, "--confined would refuse it"))
            )
