"""The verifier and its two engines."""

from gridpress.model.proof import DEFAULT_TIMEOUT
from gridpress.solve.verifier import ENGINES, verify

__all__ = ["DEFAULT_TIMEOUT", "ENGINES", "verify"]
