"""What stands around a book's puzzles. All but `stars` give blocks for `flow.paginate`."""

from gridpress.book.matter.front import copyright_page, title_page
from gridpress.book.matter.lists import contents, credits
from gridpress.book.matter.markdown import markdown
from gridpress.book.matter.ornaments import stars

__all__ = ["contents", "copyright_page", "credits", "markdown", "stars", "title_page"]
