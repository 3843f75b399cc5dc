"""The page in the browser. It reaches the rest of gridpress through `api` alone."""
