"""The verifier and its two engines."""

from gridpress.solve.verifier import DEFAULT_TIMEOUT, ENGINES, verify

__all__ = ["DEFAULT_TIMEOUT", "ENGINES", "verify"]
