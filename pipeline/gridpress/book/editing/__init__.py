"""A book's folder, shown as an outline and changed in place. Its files are the only store."""
