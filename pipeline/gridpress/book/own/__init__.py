"""A publisher's own pages: Markdown with what it shows, and pages taken from a PDF."""
