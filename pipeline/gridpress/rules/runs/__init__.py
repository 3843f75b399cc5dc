"""Rules about the unbroken runs of a row or column."""
